package terminal

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// clusters heads a fleet's report with each cluster's verdict.
func (v *view) clusters() {
	rows, nameWidth, countWidth := wording.ClusterRows(v.report), 0, 0
	for _, row := range rows {
		nameWidth, countWidth = max(nameWidth, columnsOf(row.Name)), max(countWidth, len(row.Incidents))
	}
	for _, row := range rows {
		v.paragraph("", indent, append([]span{
			{style: bold, text: row.Name, whole: true, pad: nameWidth + 1},
			{style: styleOfExit(row.ExitCode), text: row.Verdict, whole: true, pad: len("PENDING ")},
			{text: row.Incidents, whole: true, pad: countWidth + 1},
		}, phrases(row.Outcome)...)...)
	}
	v.gap = len(rows) > 0
}

func styleOfExit(code int) style {
	switch code {
	case health.ExitPass:
		return boldGreen
	case health.ExitPending:
		return boldYellow
	default:
		return boldRed
	}
}
