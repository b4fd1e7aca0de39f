package report

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The published schemas of SARIF and JUnit are not part of the project. These checks need nothing but Go.

func TestSARIFAndJUnitHaveTheirStructure(t *testing.T) {
	for format, check := range structureChecks(t) {
		for name, text := range outputs(t, format) {
			if err := check(text); err != nil {
				t.Errorf("%s of %s: %v", format, name, err)
			}
		}
	}
}

func TestTheStructureChecksRefuseBrokenReports(t *testing.T) {
	checks := structureChecks(t)
	for _, c := range []struct {
		format   Format
		old, new string
	}{
		{SARIF, `"2.1.0"`, `"2.0.0"`},
		{SARIF, `"level":"error"`, `"level":"fatal"`},
		{SARIF, `"startLine":`, `"startLine":-`},
		{SARIF, `"ruleIndex":0`, `"ruleIndex":99`},
		{SARIF, `"ruleId":"`, `"ruleId":"other/`},
		{SARIF, `"uri":"`, `"uri":"a b/`},
		{SARIF, `"executionSuccessful"`, `"successful"`},
		{JUnit, `</testsuites>`, ``},
		{JUnit, `</testsuites>`, `<testcase name="stray"/></testsuites>`},
		{JUnit, `<testsuite name=`, `<testsuite id=`},
		{JUnit, `<failure `, `<failure line="1" `},
		{JUnit, ` failures="`, ` failures="1`},
		{JUnit, ` time="0"`, ` time="soon"`},
	} {
		text := render(t, c.format, failing(), Options{})
		if !strings.Contains(text, c.old) {
			t.Errorf("%s does not hold %s", c.format, c.old)
		} else if checks[c.format](strings.Replace(text, c.old, c.new, 1)) == nil {
			t.Errorf("%s passes with %s in place of %s", c.format, c.new, c.old)
		}
	}
}

func structureChecks(t *testing.T) map[Format]func(string) error {
	t.Helper()
	schema := compileSchema(t, readFile(t, "testdata/sarif-subset.schema.json"))
	return map[Format]func(string) error{
		SARIF: func(text string) error {
			return errors.Join(schema.Validate(decode[any](t, text)), checkRuleIndexes(text))
		},
		JUnit: checkJUnit,
	}
}

// checkRuleIndexes covers what a schema cannot say: ruleIndex and ruleId name the same rule.
func checkRuleIndexes(text string) error {
	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct{ Rules []struct{ ID string } }
			}
			Results []struct {
				RuleID    string
				RuleIndex uint
			}
		}
	}
	if err := json.Unmarshal([]byte(text), &log); err != nil {
		return err
	}
	for _, run := range log.Runs {
		rules := run.Tool.Driver.Rules
		for _, result := range run.Results {
			if result.RuleIndex >= uint(len(rules)) || rules[result.RuleIndex].ID != result.RuleID {
				return fmt.Errorf("rule %d is not %s", result.RuleIndex, result.RuleID)
			}
		}
	}
	return nil
}

// junitGrammar is what Jenkins accepts of the elements that condcheck writes.
var junitGrammar = map[string]struct{ required, optional, children []string }{
	"testsuites": {nil, []string{"name", "tests", "failures", "errors", "time"}, []string{"testsuite"}},
	"testsuite":  {[]string{"name", "tests", "failures", "errors"}, []string{"skipped", "time"}, []string{"testcase"}},
	"testcase":   {[]string{"name"}, []string{"classname", "time"}, []string{"failure", "error", "skipped", "system-out"}},
	"failure":    {optional: []string{"type", "message"}},
	"error":      {optional: []string{"type", "message"}},
	"skipped":    {optional: []string{"type", "message"}},
	"system-out": {},
}

// junitTotals names the element that each attribute counts.
var junitTotals = map[string]string{"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}

type xmlElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr   `xml:",any,attr"`
	Children   []xmlElement `xml:",any"`
}

func checkJUnit(text string) error {
	var root xmlElement
	if err := xml.Unmarshal([]byte(text), &root); err != nil {
		return err
	}
	return root.check([]string{"testsuites"})
}

func (e *xmlElement) check(allowed []string) error {
	name := e.XMLName.Local
	if !slices.Contains(allowed, name) {
		return fmt.Errorf("<%s> stands where one of %v belongs", name, allowed)
	}
	grammar := junitGrammar[name]
	var faults []error
	for _, key := range grammar.required {
		if !slices.ContainsFunc(e.Attributes, func(a xml.Attr) bool { return a.Name.Local == key }) {
			faults = append(faults, fmt.Errorf("<%s> lacks %s", name, key))
		}
	}
	for _, attribute := range e.Attributes {
		key, value := attribute.Name.Local, attribute.Value
		if !slices.Contains(grammar.required, key) && !slices.Contains(grammar.optional, key) {
			faults = append(faults, fmt.Errorf("<%s> may not have %s", name, key))
		}
		if counted, isTotal := junitTotals[key]; isTotal && value != strconv.Itoa(e.count(counted)) {
			faults = append(faults, fmt.Errorf("<%s> has %s=%q, and holds %d", name, key, value, e.count(counted)))
		}
		if _, err := strconv.ParseFloat(value, 64); key == "time" && err != nil {
			faults = append(faults, fmt.Errorf("<%s> has time=%q", name, value))
		}
	}
	for i := range e.Children {
		faults = append(faults, e.Children[i].check(grammar.children))
	}
	return errors.Join(faults...)
}

func (e *xmlElement) count(name string) int {
	total := 0
	for i := range e.Children {
		if e.Children[i].XMLName.Local == name {
			total++
		}
		total += e.Children[i].count(name)
	}
	return total
}
