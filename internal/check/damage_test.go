package check_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
)

var failedCommands = []string{
	"Error from server (Forbidden): pods is forbidden\n", "\x1b[91merror: You must be logged in to the server\x1b[0m\n",
	"the path \"a.yaml\" does not exist\n", "ci@bastion: Permission denied (publickey).\n", "sudo: a password is required\n", "Password: ",
	"Error response from daemon: No such container: kind\n", `{"message": "Unauthorized"}`, "<html><h1>502 Bad Gateway</h1></html>\n",
	"'kubectl' is not recognized as an internal or external command,\r\noperable program or batch file.\r\n", "null\n",
	"Job's log exceeded limit of 4194304 bytes.\n", "version https://git-lfs.github.com/spec/v1\noid sha256:01\nsize 5\n",
}

var logPrefixes = []string{"2026-12-25T11:42:38.1234567Z ", "[11:42:38] ", "dump-1  | ", "deploy\tDump\t2026-12-25T11:42:38Z "}

// damagedDump has a failed pod in one file, and healthy objects in the others.
func damagedDump(names [3]string) map[string]string {
	files := map[string]string{}
	for i, object := range [][3]string{{"Pod", "shop", "Failed"}, {"PersistentVolumeClaim", "shop", "Bound"}, {"Namespace", "", "Active"}} {
		form := "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: %s\n  metadata:\n    name: a\n    namespace: %q\n    uid: u%d\n  status:\n    phase: %s\nkind: List\n"
		if strings.HasSuffix(names[i], ".json") {
			form = "{\n  \"apiVersion\": \"v1\",\n  \"items\": [\n    {\n      \"apiVersion\": \"v1\",\n      \"kind\": %q,\n" +
				"      \"metadata\": {\"name\": \"a\", \"namespace\": %q, \"uid\": \"u%d\"},\n      \"status\": {\"phase\": %q}\n    }\n  ],\n  \"kind\": \"List\"\n}\n"
		}
		files[names[i]] = fmt.Sprintf(form, object[0], object[1], i, object[2])
	}
	return files
}

func TestADamagedFileNeverPassesUnnamed(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	checker := newChecker(t, check.Settings{})
	run := func(files map[string]string) (exitCode int, output string) {
		folder := t.TempDir()
		for name, text := range files {
			path := filepath.Join(folder, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
		r := judge(t, checker, folder)
		return r.ExitCode, render(t, report.Text, r, report.Options{})
	}
	for _, names := range [][3]string{
		{"pods.yaml", "pvc.yaml", "ns.yaml"},
		{"one.json", "two.json", "three.json"},
		{"shop/pods.txt", "shop/claims.out", "namespaces"},
		{"cluster-resources/pods/shop.json", "cluster-resources/pvcs/shop.json", "cluster-resources/namespaces.json"},
		{"namespaces/shop/core/pods.yaml", "namespaces/shop/core/persistentvolumeclaims.yaml", "namespaces/shop/shop.yaml"},
		{"cluster/pods", "cluster/k8s-resources", "cluster/crs"},
	} {
		sound := damagedDump(names)
		if code, output := run(sound); code != health.ExitFailed {
			t.Fatalf("the dump %v gives exit %d:\n%s", names, code, output)
		}
		for _, name := range slices.Sorted(maps.Keys(sound)) {
			files := maps.Clone(sound)
			delete(files, name)
			if code, output := run(files); (code == health.ExitPass) != (name == names[0]) {
				t.Errorf("without %s, exit %d:\n%s", name, code, output)
			}
			prefix := logPrefixes[random.IntN(len(logPrefixes))]
			damages := []string{"", prefix + strings.ReplaceAll(sound[name], "\n", "\n"+prefix)}
			for i, text := range failedCommands {
				// The file with the failed pod gets every error, since only its loss can turn the run green.
				if name == names[0] || i == random.IntN(len(failedCommands)) {
					damages = append(damages, text)
				}
			}
			for _, files[name] = range damages {
				if _, output := run(files); !strings.Contains(output, name) {
					t.Errorf("%s with %q is not named:\n%s", name, files[name], output)
				}
			}
		}
	}
}
