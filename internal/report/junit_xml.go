package report

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// junitOutcome is the element that a case holds.
type junitOutcome string

const (
	junitPassed  junitOutcome = "system-out"
	junitFailure junitOutcome = "failure"
	junitError   junitOutcome = "error"
	junitSkipped junitOutcome = "skipped"
)

type junitCase struct {
	suite, class, name string
	kind, message      string
	// body is already inert, line by line.
	body string
}

// junitDocument holds cases as XML, so that its size is known while it is being filled.
type junitDocument struct {
	suites []*junitSuite
	byName map[string]*junitSuite
	taken  map[string]int
	totals junitCounts
	bytes  int
}

type junitSuite struct {
	name string
	junitCounts
	cases bytes.Buffer
}

type junitCounts struct{ tests, failures, errors, skipped int }

func (c *junitCounts) count(outcome junitOutcome) {
	c.tests++
	switch outcome {
	case junitFailure:
		c.failures++
	case junitError:
		c.errors++
	case junitSkipped:
		c.skipped++
	case junitPassed:
	}
}

func newJUnitDocument() *junitDocument {
	return &junitDocument{byName: map[string]*junitSuite{}, taken: map[string]int{}}
}

// suiteOverhead is more than the bytes of a suite's tags, its name aside.
const suiteOverhead = 120

func (doc *junitDocument) add(outcome junitOutcome, c junitCase) {
	suite := doc.byName[c.suite]
	if suite == nil {
		suite = &junitSuite{name: xmlAttribute(c.suite)}
		doc.byName[c.suite] = suite
		doc.suites = append(doc.suites, suite)
		doc.bytes += suiteOverhead + len(suite.name)
	}
	suite.count(outcome)
	doc.totals.count(outcome)

	element := `    <testcase classname="` + xmlAttribute(c.class) + `" name="` + xmlAttribute(doc.unique(c.class, c.name)) + `" time="0"`
	switch {
	case outcome != junitPassed:
		element += fmt.Sprintf(">\n      <%s type=\"%s\" message=\"%s\">%s</%[1]s>\n    </testcase>\n",
			outcome, xmlAttribute(c.kind), xmlAttribute(wording.Shorten(c.message, junitMaxMessage)), xmlText(c.body))
	case c.body != "":
		element += "><system-out>" + xmlText(c.body) + "</system-out></testcase>\n"
	default:
		element += "/>\n"
	}
	suite.cases.WriteString(element)
	doc.bytes += len(element)
}

// unique numbers a name that GitLab would silently merge with an earlier one. Older versions ignore case and punctuation.
func (doc *junitDocument) unique(class, name string) string {
	key := foldName(class + " " + name)
	doc.taken[key]++
	if n := doc.taken[key]; n > 1 {
		return doc.unique(class, name+" ("+strconv.Itoa(n)+")")
	}
	return name
}

func foldName(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return r > unicode.MaxASCII || (!unicode.IsLetter(r) && !unicode.IsDigit(r))
	}), "-")
}

func (doc *junitDocument) write(out *bufio.Writer) {
	// Jenkins' schema allows no count of skipped cases here, and no file or line on a case.
	_, _ = fmt.Fprintf(out, "%s<testsuites name=\"condcheck\" tests=\"%d\" failures=\"%d\" errors=\"%d\" time=\"0\">\n",
		xml.Header, doc.totals.tests, doc.totals.failures, doc.totals.errors)
	for _, s := range doc.suites {
		_, _ = fmt.Fprintf(out, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\" time=\"0\">\n%s  </testsuite>\n",
			s.name, s.tests, s.failures, s.errors, s.skipped, s.cases.Bytes())
	}
	_, _ = out.WriteString("</testsuites>\n")
}

func xmlAttribute(text string) string { return xmlText(safetext.Line(text)) }

func xmlText(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text))
	return escaped.String()
}
