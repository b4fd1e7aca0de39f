package parse

import (
	"encoding/json"
	"strconv"
	"strings"
)

// meaning is the type of an unquoted YAML scalar.
type meaning uint8

const (
	isString meaning = iota
	isNull
	isBool
	isInteger
	isFloat
	// isNotFinite has no JSON form, and is kept as the text that was written.
	isNotFinite
)

// resolve gives an unquoted scalar the meaning that sigs.k8s.io/yaml gives it, which is YAML 1.1's without dates and
// base 60. Unless it is text, it also returns the scalar as JSON.
func resolve[T string | []byte](text T) (meaning, string) {
	if len(text) == 0 {
		return isNull, "null"
	}
	if len(text) <= len("false") {
		switch string(text) {
		case "true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
			return isBool, "true"
		case "false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF":
			return isBool, "false"
		case "null", "Null", "NULL", "~":
			return isNull, "null"
		case ".nan", ".NaN", ".NAN", ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF", "-.inf", "-.Inf", "-.INF":
			return isNotFinite, ""
		}
	}
	if first := text[0]; (isDigit(first) || first == '-' || first == '+' || first == '.') && mayBeNumber(text) {
		return resolveNumber(string(text))
	}
	return isString, ""
}

// mayBeNumber spares UIDs, addresses and quantities the cost of a failed conversion.
func mayBeNumber[T string | []byte](text T) bool {
	points := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '.':
			points++
		case c == '-' || c == '+':
			if i > 0 && strings.IndexByte("eEb_", text[i-1]) < 0 {
				return false
			}
		case !isDigit(c) && strings.IndexByte("abcdefABCDEFxXoO_", c) < 0:
			return false
		}
	}
	return points <= 1
}

func resolveNumber(text string) (meaning, string) {
	if text[0] == '.' {
		return resolveFloat(text)
	}
	text = strings.ReplaceAll(text, "_", "")
	if number, err := strconv.ParseInt(text, 0, 64); err == nil {
		return isInteger, strconv.FormatInt(number, 10)
	}
	if number, err := strconv.ParseUint(text, 0, 64); err == nil {
		return isInteger, strconv.FormatUint(number, 10)
	}
	if digits, binary := strings.CutPrefix(text, "0b"); binary {
		if number, err := strconv.ParseInt(digits, 2, 64); err == nil {
			return isInteger, strconv.FormatInt(number, 10)
		}
	}
	return resolveFloat(text)
}

func resolveFloat(text string) (meaning, string) {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		if encoded, err := json.Marshal(number); err == nil {
			return isFloat, string(encoded)
		}
	}
	return isString, ""
}

// isDecimal recognises the integers that read the same in YAML and in JSON.
func isDecimal(text []byte) bool {
	const safeDigits = 18
	if len(text) == 0 || len(text) > safeDigits || (text[0] == '0' && len(text) > 1) {
		return false
	}
	for _, c := range text {
		if !isDigit(c) {
			return false
		}
	}
	return true
}
