package layout

// From sosreport/sos: sos/report/plugins/kubernetes.py. A file is named after the command that wrote it.
var sosReport = &Layout{
	Name:      "sosreport",
	Exclusive: proof,
	NameLogs:  nameLogsAfterPods,
	rules: []Rule{
		{pattern: "sos_commands/**/*_--namespace_{namespace}_logs_{pod}_-c_{container}", Role: Log, Signs: proof},
		{pattern: "sos_commands/**/*_--namespace_{namespace}_logs_{pod}", Role: Log, Signs: proof},
		{pattern: "sos_commands/**/*_get_-o_json_--namespace_{namespace}_*", Signs: proof, Raw: true, Complete: OneNamespace},
		{pattern: "sos_commands/**/*_get_-o_json_*", Signs: proof, Raw: true},
		{pattern: "sos_commands/kubernetes/**/*_get_--raw_*", Role: Other, Signs: proof},
		// Without its option "all", the plugin saves tables.
		{pattern: "sos_commands/kubernetes/**/*_get_*", Signs: proof, Raw: true},
		{pattern: "sos_commands/openshift/**/*_get_*", Signs: proof, Raw: true},
		{pattern: "sos_commands/kubernetes/**/*_version", Role: Record, Signs: proof, Read: serverVersion},
		{pattern: "sos_commands/*/*", Role: Other, Signs: proof},
		{pattern: "sos_logs/{name}-plugin-errors.txt", Role: Record, Signs: proof, Read: pluginError},
		{pattern: "sos_logs/sos.log", Role: Record, Signs: proof, Read: linesAfter(" ERROR: ", " WARNING: ")},
	},
}

// pluginError reads a Python traceback, whose last line is the error.
func pluginError(text []byte, at Place) Facts {
	lines := nonBlankLines(text)
	if len(lines) == 0 {
		return Facts{}
	}
	return Facts{Gaps: []string{at.Name + ": " + lines[len(lines)-1]}}
}
