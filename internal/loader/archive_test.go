package loader

import (
	"archive/tar"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
)

var twoPods = files{"a.yaml": podYAML("a"), "b.yaml": podYAML("b")}

// xzPods is the pods a and b, from xz -0. The library only reads.
var xzPods = string(must(base64.StdEncoding.DecodeString("/Td6WFoAAATm1rRGAgAhAQwAAACPmEGc4ACBAEZdADCcCVS521GDRIXLp+ipRPvEV+Ih07kaqBd/jUEx" +
	"aTsKWGfKs8RcZsElDuXmh8XCnwLcug8F7izoZC0GZUZYVVzFwbI/AAAAAAA8Sd3chfQLigABYoIBAAAAG/7z9bHEZ/sCAAAAAARZWg==")))

func TestPackingsOnStandardInput(t *testing.T) {
	noise := make([]byte, 2*chunkSize)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	for name, packed := range map[string]string{
		"gz":            gzipped(podYAML("a") + "---\n" + podYAML("b")),
		"joined gz":     gzipped(podYAML("a")) + gzipped("---\n"+podYAML("b")),
		"zst":           zstded(podYAML("a") + "---\n" + podYAML("b")),
		"xz":            xzPods,
		"padded tar.gz": gzipped(twoPods.tar(0)) + strings.Repeat("\x00", 9000),
		"joined tars":   files{"a.yaml": podYAML("a")}.tar(0) + files{"b.yaml": podYAML("b")}.tar(0),
		"zip":           twoPods.zip(),
		"large zip":     files{"a.yaml": podYAML("a") + "# " + hex.EncodeToString(noise), "b.yaml": podYAML("b")}.zip(),
		"odd names":     files{"../../a.yaml": podYAML("a"), `C:\dump\B.YAML`: podYAML("b"), "__MACOSX/._a.yaml": "\x00\x05"}.zip(),
		"gz in tar":     files{"a.yaml.gz": gzipped(podYAML("a")), "b": zstded(podYAML("b"))}.tar(0),
		"large member":  files{"a.yaml": podYAML("a") + strings.Repeat("# filler\n", maxHandedOver/8), "b.yaml": podYAML("b")}.tar(0),
	} {
		t.Run(name, func(t *testing.T) { expect(t, loadStdin(t, packed), "Pod shop/a", "Pod shop/b") })
	}
}

func TestSourceNamesMemberAndLine(t *testing.T) {
	files{"outer.zip": files{"in/ner.tar": files{"./d/a.yaml": "# one\n# two\n" + podYAML("a")}.tar(0)}.zip()}.write(t)
	if got, want := load(t, Options{}, "outer.zip").Objects[0].Source.String(), "outer.zip!/in/ner.tar!/d/a.yaml:3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestArchiveCutAnywhereIsAProblem(t *testing.T) {
	plain := files{"a.yaml": podYAML("a"), "b.yaml": podYAML("b"), "notes.md": "text"}
	for name, packed := range map[string]string{
		// One block of the end mark shows that nothing is lost.
		"tar":     plain.tar(0)[:len(plain.tar(0))-tarBlock],
		"tar.gz":  gzipped(plain.tar(0)),
		"tar.zst": zstded(plain.tar(0)),
		"zip":     plain.zip(),
		"gz":      gzipped(podYAML("a")),
		"xz":      xzPods,
	} {
		for cut := 1; cut < len(packed); cut += 1 + len(packed)/3000*6 {
			problems := loadStdin(t, packed[:cut]).Problems
			recognisable := cut >= tarBlock || name != "tar" && cut >= 6
			if len(problems) == 0 || recognisable && !slices.ContainsFunc(problems, isIncomplete) {
				t.Fatalf("%s cut at %d of %d: %v", name, cut, len(packed), problems)
			}
		}
	}
}

func isIncomplete(problem health.Problem) bool { return problem.Type == health.Incomplete }

func TestTarCutBetweenMembersKeepsWhatCameBefore(t *testing.T) {
	input := loadStdin(t, twoPods.tar(0)[:2*tarBlock])
	if len(input.Objects) != 1 || len(input.Problems) != 1 || !isIncomplete(input.Problems[0]) {
		t.Errorf("got %v", describe(input))
	}
}

func TestDamagedArchiveIsIncomplete(t *testing.T) {
	flip := func(text string, at int) string { return text[:at] + string([]byte{text[at] ^ 1}) + text[at+1:] }
	compressed, zipped := gzipped(twoPods.tar(0)), twoPods.zip()
	for name, packed := range map[string]string{
		"gzip checksum": flip(compressed, len(compressed)-6),
		"tar header":    flip(twoPods.tar(0), 2*tarBlock+3),
		"zip checksum":  flip(zipped, strings.Index(zipped, "PK\x01\x02")+16),
	} {
		if problems := loadStdin(t, packed).Problems; !slices.ContainsFunc(problems, isIncomplete) {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestUnsupportedPackingIsNamed(t *testing.T) {
	problems := loadStdin(t, "Rar!\x1a\x07\x00").Problems
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "RAR") {
		t.Errorf("got %v", problems)
	}
}

func TestLinkInArchiveIsNotFollowed(t *testing.T) {
	files{"outside.yaml": phantom}.write(t)
	packed := twoPods.tar(0, &tar.Header{Name: "link.yaml", Typeflag: tar.TypeSymlink, Linkname: "outside.yaml"})
	expect(t, loadStdin(t, packed), "Pod shop/a", "Pod shop/b", "notice is a link in")
}

func TestTarThatDeclaresOneByteTooMany(t *testing.T) {
	var packed strings.Builder
	var want []string
	for i, size := range []int{200, tarBlock, tarBlock + 1, 2 * tarBlock, tarBlock - 1, tarBlock} {
		name := fmt.Sprint("p", i)
		text := podYAML(name) + "#"
		text += strings.Repeat("-", size-len(text))
		header := files{"namespaces/shop/v1/pod/" + name + ".yaml": text + "?"}.tar(0)[:tarBlock]
		packed.WriteString(header + text + strings.Repeat("\x00", -size&(tarBlock-1)))
		want = append(want, "Pod shop/"+name)
	}
	expect(t, loadStdin(t, packed.String()+strings.Repeat("\x00", 2*tarBlock)), want...)
}

func FuzzArchive(f *testing.F) {
	for _, seed := range []string{twoPods.tar(0), gzipped(twoPods.tar(0)), zstded(twoPods.tar(0)), twoPods.zip(), xzPods} {
		f.Add(seed)
	}
	for _, test := range bundleCases {
		f.Add(test.files.tar(0))
	}
	f.Fuzz(func(t *testing.T, packed string) {
		limits := Limits{TotalBytes: 1 << 20, ExpandedBytes: 1 << 20}
		one := load(t, Options{Stdin: strings.NewReader(packed), Limits: limits, Workers: 1}, "-")
		many := load(t, Options{Stdin: strings.NewReader(packed), Limits: limits, Workers: 4}, "-")
		if len(one.Problems) == 0 && !slices.Equal(describe(one), describe(many)) {
			t.Errorf("one worker found %v, and four %v", describe(one), describe(many))
		}
	})
}
