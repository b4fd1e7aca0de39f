//go:build release

package release

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/condcheck/condcheck/test/internal/rig"
)

// typeInto starts an interactive shell on a terminal, types LINE, a tab and Enter, and prints the terminal's text.
// There, condcheck is an alias that echoes the completed line.
const typeInto = `zmodload zsh/zpty
zpty shell "$1"
zpty -w shell "$2"'; alias condcheck="printf %s\\\\n completed:"; echo rea""dy'
zpty -r shell text '*ready*'
zpty -w shell "$LINE"$'\t'"end; echo fini''shed"
zpty -r shell text '*finished*'
zpty -d shell
print -r -- ${${text//$'\r'}//$'\n'/ }`

func TestCompletionInShells(t *testing.T) {
	home := t.TempDir()
	rig.Write(t, filepath.Join(home, "dump.yaml"), "")
	rig.Must(t, os.Symlink(rig.Binary(t), filepath.Join(home, "condcheck")))
	variables := []string{
		"PATH=" + home + ":" + os.Getenv("PATH"), "HOME=" + home, "TERM=dumb",
		"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off",
	}
	for _, c := range []struct{ line, word, completed string }{
		{"condcheck expl", "explain", "explain end"},
		{"condcheck check --allow-e", "--allow-empty", "check --allow-empty end"},
		{"condcheck -o sa", "sarif", "-o sarif end"},
		{"condcheck --format=ju", "--format=junit", "--format=junit end"},
		{"condcheck --report ht", "html=", "--report html=end"},
		{"condcheck du", "dump.yaml", "dump.yaml end"},
	} {
		t.Run(c.line, func(t *testing.T) {
			shell := func(args ...string) string {
				return rig.Succeed(t, home, append(variables, "LINE="+c.line), append([]string{"timeout", "60"}, args...)...)
			}
			rig.WantText(t, shell("zsh", "-fc", typeInto, "zsh", "bash --norc", `eval "$(condcheck completion bash)"`), "completed: "+c.completed)
			rig.WantText(t, shell("zsh", "-fc", typeInto, "zsh", "zsh -f -o completealiases", `autoload compinit; compinit -uD; eval "$(condcheck completion zsh)"`),
				"completed: "+c.completed)
			rig.WantText(t, shell("fish", "--no-config", "-c", `condcheck completion fish | source; complete --do-complete "$LINE"`), c.word)
			rig.WantText(t, shell("pwsh", "-NoProfile", "-Command", `condcheck completion powershell | Out-String | Invoke-Expression
				(TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.CompletionText`), c.word)
		})
	}
}
