package report

import (
	"bufio"
	"cmp"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const (
	// githubMaxPerLevel is one less than a runner shows. That leaves room for the step's own failure, and to state a cut.
	githubMaxPerLevel = 9
	// githubMaxProblems keeps a folder of broken files from crowding out every incident.
	githubMaxProblems = 4
	githubMaxMessage  = 4000
	githubMaxNotes    = 8
)

// annotations writes workflow commands within the runner's caps.
type annotations struct {
	out     *bufio.Writer
	workDir string
	written [informative + 1]int
}

func writeGitHub(out *bufio.Writer, r *health.Report, opts Options) {
	a := &annotations{out: out, workDir: opts.WorkDir}
	problems, moreProblems := wording.First(wording.Problems(r), githubMaxProblems)
	for _, problem := range problems {
		a.write(urgencyOfProblem(problem), problem.Source, wording.ProblemTitle(problem.Type), safetext.Line(wording.Problem(problem, wording.LimitsFor(false))))
	}
	var left []*health.Incident
	for _, incident := range alerting(wording.Entries(r)) {
		if u := urgencyOf(incident); a.written[u] < githubMaxPerLevel {
			a.write(u, placeOf(r, incident), wording.Headline(incident), story(r, incident, opts, githubMaxMessage))
		} else {
			left = append(left, incident)
		}
	}
	if len(left) > 0 || moreProblems > 0 {
		cut := wording.When(moreProblems > 0, wording.Count(moreProblems, "more problem")+" not shown")
		if len(left) > 0 {
			cut = wording.Join("; ", cut, wording.LeftOut(left))
		}
		a.write(cautionary, health.Source{}, "More than GitHub shows", safetext.Line(cut)+". See the other reports.")
	}
	a.notes(r)
	for _, line := range clusterLines(r) {
		_, _ = out.WriteString(line + "\n")
	}
	_, _ = out.WriteString(wording.Verdict(r) + "  " + wording.Outcome(r) + "\n")
}

// notes share one annotation, for which githubMaxPerLevel leaves room.
func (a *annotations) notes(r *health.Report) {
	if lines := noteLines(r, githubMaxNotes); len(lines) > 0 {
		a.write(informative, health.Source{}, "Notes", strings.Join(lines, "\n"))
	}
}

// write takes a message whose lines are already inert.
func (a *annotations) write(u urgency, source health.Source, title, message string) {
	a.written[u]++
	command := "::" + [...]string{"error", "warning", "notice"}[u] + " "
	if source = onDisk(source); cmp.Or(source.File, health.StdinName) != health.StdinName {
		command += "file=" + githubProperty(workPath(source.File, a.workDir)) + ","
		if source.Line > 0 {
			command += "line=" + strconv.Itoa(source.Line) + ","
		}
	}
	_, _ = a.out.WriteString(command + "title=" + githubProperty(title) + "::" + githubData(wording.Shorten(message, githubMaxMessage)) + "\n")
}

func githubData(text string) string {
	return strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace(text)
}

func githubProperty(text string) string {
	return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(githubData(safetext.Line(text)))
}
