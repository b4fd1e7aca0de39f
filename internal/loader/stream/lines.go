package stream

import (
	"bytes"
	"strings"

	"github.com/condcheck/condcheck/internal/loader/logtail"
)

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasAnyPrefix(text []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if hasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func contains(text []byte, part string) bool { return bytes.Contains(text, []byte(part)) }

func indentOf(line []byte) int {
	for i, c := range line {
		if c != ' ' {
			return i
		}
	}
	return len(line)
}

// isEmpty is true of text with nothing but white space and a comment.
func isEmpty(text []byte) bool {
	for _, c := range text {
		if c != ' ' && c != '\t' {
			// CI systems mark their own messages so.
			return c == '#' && (!hasPrefix(text, "##[") || !isMessage(text))
		}
	}
	return true
}

// startsWithToken reports whether text begins with token, and a blank or nothing follows.
func startsWithToken(text []byte, token string) bool {
	return hasPrefix(text, token) && (len(text) == len(token) || text[len(token)] == ' ' || text[len(token)] == '\t')
}

func isDash(text []byte) bool { return startsWithToken(text, "-") }

// isBoundary is true of a line that ends any document before it.
func isBoundary(line []byte) bool {
	return startsWithToken(line, "---") || startsWithToken(line, "...") || hasAnyPrefix(line, byteOrderMark, logtail.Start)
}

// cutKey splits a line such as `kind: Pod`. An object's own keys are single words, which keeps them apart from prose.
func cutKey(text []byte) (key, value []byte, ok bool) {
	for i, c := range text {
		if c != ':' || !startsWithToken(text[i:], ":") {
			continue
		}
		key = bytes.TrimRight(text[:i], " \t")
		if last := len(key) - 1; last > 0 && (key[0] == '"' || key[0] == '\'') && key[last] == key[0] {
			return key[1:last], text[i+1:], true
		}
		ok = len(key) > 0 && !bytes.ContainsAny(key, " \t") && strings.IndexByte("=*>|%@!`{[", key[0]) < 0
		return key, text[i+1:], ok
	}
	return nil, nil, false
}

// mentionsType tells a damaged Kubernetes object from other text that does not parse.
func mentionsType(text []byte) bool {
	return hasPrefix(bytes.TrimLeft(text, "{ \t\n"), `"apiVersion"`) || contains(text, "apiVersion") && (contains(text, "kind") || contains(text, "items")) ||
		contains(text, "metadata") && (contains(text, "creationTimestamp") || contains(text, "resourceVersion"))
}
