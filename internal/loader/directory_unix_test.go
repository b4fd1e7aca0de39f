//go:build unix

package loader

import (
	"os"
	"syscall"
	"testing"
)

func TestLinksInADirectory(t *testing.T) {
	files{"dump/a.yaml": podYAML("a"), "elsewhere/b.yaml": podYAML("b"), "c.yaml": podYAML("c"), "phantom.yaml": phantom}.write(t)
	for link, target := range map[string]string{
		"dump/more": "../elsewhere", "dump/c.yaml": "../c.yaml",
		"dump/self": ".", "dump/up": "..", "elsewhere/back": "../dump",
		"dump/loop.yaml": "loop.yaml", "dump/gone.yaml": "absent", "dump/gone.log": "absent",
	} {
		check(os.Symlink(target, link))
	}
	expect(t, load(t, Options{}, "dump"), "Pod shop/a", "Pod shop/b", "Pod shop/c",
		"notice is a link into", "notice is a link that",
		"problem unreadable dump/loop.yaml", "problem unreadable dump/gone.yaml")
}

func TestLinkInAnUnpackedBundleIsNotFollowed(t *testing.T) {
	files{"b/analysis.json": "[]", "b/cluster-resources/pods/a.json": "[]", "outside.json": pod("shop/phantom")}.write(t)
	check(os.Symlink("../../../outside.json", "b/cluster-resources/pods/shop.json"))
	expect(t, load(t, Options{}, "b"), "bundle Troubleshoot", "complete Pod a", "notice is a link that")
}

func TestBundleMadeOfLinksIsRead(t *testing.T) {
	files{"store/1": "[]", "store/2": list("v1 Pod", item("shop/a")), "b/cluster-resources/pods/.keep": ""}.write(t)
	check(os.Symlink("../store/1", "b/analysis.json"))
	check(os.Symlink("../../store/1", "b/cluster-resources/nodes.json"))
	check(os.Symlink("../../../store/2", "b/cluster-resources/pods/shop.json"))
	expect(t, load(t, Options{}, "b"), "bundle Troubleshoot", "complete Node", "complete Pod shop", "Pod shop/a")
}

func TestNamedPipeIsReadOnlyWhenNamed(t *testing.T) {
	twoPods.write(t)
	check(syscall.Mkfifo("pipe", 0o600))
	expect(t, load(t, Options{}, "."), "Pod shop/a", "Pod shop/b", "problem unreadable pipe")

	go func() { check(os.WriteFile("pipe", []byte(files{"c.yaml": podYAML("c")}.zip()), 0o600)) }()
	expect(t, load(t, Options{}, "pipe"), "Pod shop/c")
}

func TestUnreadableFilesDoNotVanish(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root reads everything")
	}
	files{"a.yaml": podYAML("a"), "b.yaml": podYAML("b"), "locked/c.yaml": podYAML("c")}.write(t)
	check(os.Chmod("b.yaml", 0))
	check(os.Chmod("locked", 0))
	t.Cleanup(func() { check(syscall.Chmod("locked", 0o700)) })
	expect(t, load(t, Options{}, "."), "Pod shop/a", "problem unreadable b.yaml", "problem unreadable locked")
}
