package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/schemas"
)

func readManual(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../docs", page))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// TestTheManualsExamplesWork follows a page from the top: it saves each block that names a file,
// and runs each command that states its exit code.
func TestTheManualsExamplesWork(t *testing.T) {
	steps := regexp.MustCompile("(?ms)^```\\w+ file=(\\S+)\n(.*?)^```$|^condcheck ([^\n]*?) +# exits (\\d)$|^rm (\\S+)$")
	snapshots, err := filepath.Abs("../../testdata/snapshots")
	if err != nil {
		t.Fatal(err)
	}
	for page, wantRuns := range map[string]int{"writing-policies.md": 7, "configuration.md": 1} {
		t.Run(page, func(t *testing.T) {
			text, runs := readManual(t, page), 0
			t.Chdir(t.TempDir())
			for _, step := range steps.FindAllStringSubmatch(text, -1) {
				var err error
				switch file, content, command, want, removed := step[1], step[2], step[3], step[4], step[5]; {
				case file != "":
					if err = os.MkdirAll(filepath.Dir(file), 0o700); err == nil {
						err = os.WriteFile(file, []byte(content), 0o600)
					}
				case removed != "":
					err = os.Remove(removed)
				default:
					args := []string{"condcheck"}
					for word := range strings.FieldsSeq(command) {
						args = append(args, strings.Replace(word, "testdata/snapshots", snapshots, 1))
					}
					var out bytes.Buffer
					if runs++; fmt.Sprint(run(t.Context(), args, streams{out: &out, err: &out})) != want {
						t.Errorf("condcheck %s does not exit %s:\n%s", command, want, &out)
					}
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			if runs != wantRuns {
				t.Errorf("ran %d commands, want %d", runs, wantRuns)
			}
		})
	}
}

func TestEverySettingIsAFlagAKeyAndInTheManual(t *testing.T) {
	page, keys := readManual(t, "configuration.md"), gjson.Get(schemas.Config, "properties").Map()
	for key := range keys {
		if !strings.Contains(page, "| `"+key+"` |") {
			t.Errorf("the manual lacks the key %s", key)
		}
	}
	for _, command := range new(program).app("condcheck").Commands {
		for _, flag := range command.Flags {
			name := flag.Names()[0]
			// A flag without a variable belongs to one command, and stands on that command's page.
			if documented, _ := flag.(cli.DocGenerationFlag); len(documented.GetEnvVars()) == 0 {
				if !strings.Contains(page+readManual(t, "bundles.md")+readManual(t, "fleets.md"), "`--"+name) {
					t.Errorf("the manual lacks --%s", name)
				}
				continue
			}
			key := regexp.MustCompile("-.").ReplaceAllStringFunc(name, func(s string) string { return strings.ToUpper(s[1:]) })
			if !strings.Contains(page, "| `--"+name+"`") {
				t.Errorf("the manual lacks --%s", name)
			}
			if !keys[key].Exists() && name != "config" {
				t.Errorf("--%s has no key %s in the config", name, key)
			}
		}
	}
}
