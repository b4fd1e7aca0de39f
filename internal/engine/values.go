package engine

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"
	"github.com/robfig/cron/v3"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/condcheck/condcheck/internal/suggest"
)

// misuse marks the message of a fault in the policy that a library has found, such as a mistyped key in a convention.
const misuse = "misuse: "

func halt(message string) (*ast.Term, error) {
	return nil, rego.NewHaltError(errors.New(misuse + message))
}

func valueFunctions() []function {
	return []function{
		declarePure("cron.next", types.N, []types.Type{types.S, types.S, types.N}, nextRun),
		declarePure("quantity.parse", types.N, []types.Type{types.A}, parseQuantity),
		declarePure("policy.error", types.A, []types.Type{types.S}, func(args []*ast.Term) (*ast.Term, error) {
			return halt(text(args[0]))
		}),
		declarePure("policy.unknown_key", types.A, []types.Type{types.A, types.A}, func(args []*ast.Term) (*ast.Term, error) {
			var known []string
			for _, key := range items(args[1]) {
				known = append(known, text(key))
			}
			return halt(fmt.Sprintf("the key %s is not known; %s", args[0], suggest.Nearest(text(args[0]), known)))
		}),
	}
}

// nextRun reads a schedule as the CronJob controller does. Without a zone it is in UTC, never in this machine's.
func nextRun(args []*ast.Term) (*ast.Term, error) {
	written, zone := strings.TrimSpace(text(args[0])), text(args[1])
	if prefix, rest, _ := strings.Cut(written, " "); strings.HasPrefix(prefix, "TZ=") || strings.HasPrefix(prefix, "CRON_TZ=") {
		_, zone, _ = strings.Cut(prefix, "=")
		written = strings.TrimSpace(rest)
	}
	number, _ := args[2].Value.(ast.Number)
	after, isNumber := number.Float64()
	schedule, err := cron.ParseStandard("TZ=" + zone + " " + written)
	if err != nil || !isNumber || zone == "Local" {
		return nil, nil //nolint:nilerr // Undefined is the answer for text that is no schedule.
	}
	if next := schedule.Next(time.Unix(int64(after), 0).UTC()); !next.IsZero() {
		return integerTerm(next.Unix()), nil
	}
	return nil, nil
}

func parseQuantity(args []*ast.Term) (*ast.Term, error) {
	written := strings.TrimSpace(text(args[0]))
	// An exponent of many digits would take minutes to expand.
	if exponent := strings.LastIndexAny(written, "eE"); exponent >= 0 && len(written)-exponent > len("e-99") {
		return nil, nil
	}
	quantity, err := resource.ParseQuantity(written)
	if err != nil {
		return nil, nil //nolint:nilerr // Undefined is the answer for text that is no quantity.
	}
	digits := quantity.AsDec().String()
	if strings.Contains(digits, ".") {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return ast.NewTerm(ast.Number(digits)), nil
}
