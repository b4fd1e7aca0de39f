package report

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const (
	sarifSchema = "https://json.schemastore.org/sarif-2.1.0.json"
	// sarifMaxResults is as many as GitHub keeps of one run.
	sarifMaxResults = 5000
	// sarifMaxBytes keeps the file under GitHub's 10 MB however badly it compresses.
	sarifMaxBytes    = 8_500_000
	sarifMaxProblems = 100
	sarifMaxNotes    = 100
	sarifMaxMessage  = 4000
	sarifMaxRelated  = 5
)

type sarifText struct {
	Text string `json:"text"`
}

type sarifResult struct {
	RuleID              string            `json:"ruleId"`
	RuleIndex           int               `json:"ruleIndex"`
	Level               string            `json:"level"`
	Message             sarifText         `json:"message"`
	Locations           []sarifLocation   `json:"locations"`
	RelatedLocations    []sarifLocation   `json:"relatedLocations,omitempty"`
	PartialFingerprints map[string]string `json:"partialFingerprints"`
}

type sarifLocation struct {
	ID       int `json:"id,omitempty"`
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region"`
	} `json:"physicalLocation"`
	Logical []sarifLogical `json:"logicalLocations,omitempty"`
	Message *sarifText     `json:"message,omitempty"`
}

type sarifLogical struct {
	Name      string `json:"name"`
	Qualified string `json:"fullyQualifiedName"`
	Kind      string `json:"kind"`
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	ExitCode      int                 `json:"exitCode"`
	Notifications []sarifNotification `json:"toolExecutionNotifications"`
}

type sarifNotification struct {
	Level   string    `json:"level"`
	Message sarifText `json:"message"`
}

// sarifRun writes the results first, so that it can stop at the limits and then describe only the rules it used.
type sarifRun struct {
	*jsonStream
	report        *health.Report
	opts          Options
	rules         sarifRules
	notifications []sarifNotification
	results       int
	occurrences   map[string]int
}

func writeSARIF(out *bufio.Writer, r *health.Report, opts Options) error {
	run := &sarifRun{jsonStream: newJSONStream(out), report: r, opts: opts, occurrences: map[string]int{}}
	run.raw(`{"$schema": "` + sarifSchema + `", "version": "2.1.0", "runs": [{` + "\n" + `  "columnKind": "unicodeCodePoints",` + "\n" + `  "results": [`)
	run.problems()
	run.incidents()
	// As results they would open alerts, and a note is no finding.
	for _, line := range append(clusterLines(r), noteLines(r, sarifMaxNotes)...) {
		run.notify(informative, line)
	}
	run.raw("\n  ]")
	run.field("invocations", []sarifInvocation{{r.ExitCode != health.ExitError, r.ExitCode, each(run.notifications, same)}})
	run.field("tool", map[string]sarifDriver{"driver": {Name: "condcheck", Version: r.ToolVersion, Rules: each(run.rules.list, same)}})
	if opts.SARIFCategory != "" {
		// GitHub takes what precedes the last slash for the category.
		run.field("automationDetails", map[string]string{"id": strings.TrimSuffix(opts.SARIFCategory, "/") + "/"})
	}
	run.raw("\n}]}\n")
	return run.err
}

// problems are results too: GitHub would otherwise show an unreadable dump as a clean one.
func (run *sarifRun) problems() {
	problems, more := wording.First(wording.Problems(run.report), sarifMaxProblems)
	for _, problem := range problems {
		text := safetext.Line(wording.Problem(problem, wording.LimitsFor(false)))
		run.notify(urgencyOfProblem(problem), text)
		if problem.Allowed {
			continue
		}
		location := run.location(onDisk(orInput(run.report, problem.Source)))
		identity := sha256.Sum256([]byte(string(problem.Type) + " " + location.Physical.Artifact.URI))
		run.add(run.rules.forProblem(problem.Type), hex.EncodeToString(identity[:8]),
			sarifResult{Level: sarifLevel(urgent), Message: sarifMessage(text), Locations: []sarifLocation{location}})
	}
	if more > 0 {
		run.notify(cautionary, wording.Count(more, "more problem")+" not shown. The JSON report has all.")
	}
}

func (run *sarifRun) incidents() {
	incidents := alerting(run.report.Incidents)
	for i, incident := range incidents {
		if run.results == sarifMaxResults || run.written+run.rules.bytes > sarifMaxBytes {
			run.notify(cautionary, safetext.Line(wording.LeftOut(incidents[i:]))+". The JSON report has all.")
			return
		}
		subject := incident.Subject
		place := onDisk(placeOf(run.report, incident))
		location := run.location(place)
		location.Logical = []sarifLogical{{wording.Name(subject.Name), wording.Object(subject), "resource"}}
		run.add(run.rules.forSubject(subject), incident.Fingerprint, sarifResult{
			Level: sarifLevel(urgencyOf(incident)), Message: sarifMessage(story(run.report, incident, run.opts, sarifMaxMessage)),
			Locations: []sarifLocation{location}, RelatedLocations: run.related(incident, place),
		})
	}
}

// related points at the subject and the root causes in the dump.
func (run *sarifRun) related(incident *health.Incident, primary health.Source) []sarifLocation {
	var related []sarifLocation
	seen := map[health.Source]bool{primary: true}
	causes, _ := wording.First(incident.RootCauses, sarifMaxRelated)
	for _, result := range append([]*health.Result{incident.Subject}, causes...) {
		if result.Source.File == "" || seen[result.Source] {
			continue
		}
		seen[result.Source] = true
		reason, _ := result.AsCause()
		location := run.location(result.Source)
		location.ID = len(related) + 1
		location.Message = new(sarifMessage(safetext.Line(wording.Join(": ", wording.Object(result), wording.Name(reason)))))
		related = append(related, location)
	}
	return related
}

func (run *sarifRun) add(rule int, fingerprint string, result sarifResult) {
	// Two clusters in one run can share a fingerprint. GitHub numbers repeats in the same way.
	run.occurrences[fingerprint]++
	result.RuleID, result.RuleIndex = run.rules.list[rule].ID, rule
	result.PartialFingerprints = map[string]string{"primaryLocationLineHash": fingerprint + ":" + strconv.Itoa(run.occurrences[fingerprint])}
	run.raw(wording.When(run.results > 0, ",") + "\n    ")
	run.value(result)
	run.results++
}

func (run *sarifRun) notify(u urgency, text string) {
	run.notifications = append(run.notifications, sarifNotification{sarifLevel(u), sarifMessage(text)})
}

func (run *sarifRun) location(source health.Source) sarifLocation {
	var location sarifLocation
	location.Physical.Artifact.URI = uriOf(source, run.opts.WorkDir)
	location.Physical.Region.StartLine = max(source.Line, 1)
	return location
}

func sarifLevel(u urgency) string { return [...]string{"error", "warning", "note"}[u] }

// sarifMessage keeps text from being read as a placeholder or a link.
func sarifMessage(text string) sarifText {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "{", "{{"), "}", "}}")
	return sarifText{strings.ReplaceAll(text, "](", "] (")}
}
