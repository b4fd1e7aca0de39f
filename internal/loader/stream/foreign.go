package stream

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
)

// notAnObject says what a document is instead. The complaint that it is given has the cause in general words.
func (a *assembler) notAnObject(root document.Value, c complaint) complaint {
	metadata, apiVersion := root.Get("metadata"), root.Get("apiVersion")
	hasHalfAType := apiVersion != "" || root.Get("kind") != ""
	switch manifests := a.options.Manifests; {
	case isBuildFile(apiVersion.Text()) && manifests:
		return complaint{skippedText, c.line, "kind: " + root.Get("kind").Text(), Dump}
	case isBuildFile(apiVersion.Text()):
	case manifests && metadata.Get("generateName") != "":
		return complaint{skippedText, c.line, "generateName: " + metadata.Get("generateName").Text(), Dump}
	case hasHalfAType && (belongsToAnObject(metadata) || isOnlyAStart(root)),
		manifests && (hasHalfAType && (metadata != "" || root.Get("spec") != "") || metadata != "" && root.Get("spec") != ""):
		c.shows = Dump
	case hasHalfAType && !manifests:
	case metadata.Get("name") != "":
		c.message += "; dump it with `kubectl get KIND -o yaml`, which writes both"
		if metadata.Get("uid") != "" {
			c.shows = max(c.shows, Disguised)
		}
	case isOldList(root):
		c.message, c.shows = "this list has Items and no kind, as old versions of `kubectl cluster-info dump` wrote it; dump it with `kubectl get KIND -A -o yaml`", Disguised
	case refusal(root) != "":
		c = complaint{health.Incomplete, c.line, "a server reported: " + errline.Quote(refusal(root)), SomeError}
	case manifests && root.Get("spec") == "" && (apiVersion == "" || root.Get("kind") == ""):
		// Charts and their values lie among manifests. Only a key is quoted, since values hold passwords.
		for key := range root.Fields() {
			return complaint{skippedText, c.line, errline.Quote(key) + ": ...", OtherData}
		}
	case hasDumpInString(root):
		c.message, c.shows = inString, Disguised
	case isFromACluster(string(root)) && strings.Contains(string(root), `"status":{`) && strings.Contains(string(root), `"apiVersion":`):
		c.message, c.shows = "the objects are inside other data; take them out, as with jq", Disguised
	}
	return c
}

// isOnlyAStart is true of a document that begins as kubectl begins an object, and holds nothing else.
func isOnlyAStart(root document.Value) bool {
	return strings.HasPrefix(string(root), `{"apiVersion":`) && hasOnly(root, "apiVersion", "kind", "metadata") &&
		root.Get("metadata", "generateName") == ""
}

func hasOnly(value document.Value, keys ...string) bool {
	for key := range value.Fields() {
		if !slices.Contains(keys, key) {
			return false
		}
	}
	return true
}

// belongsToAnObject tells the metadata of a damaged object from that of a configuration file or a template.
// Annotations count because kubectl writes them before the name, so a cut often falls within them.
func belongsToAnObject(metadata document.Value) bool {
	return metadata.Get("name") != "" || metadata.Get("uid") != "" || metadata.Get("creationTimestamp").IsString() ||
		metadata.Get("annotations") != "" && metadata.Get("generateName") == ""
}

// isOldList knows kubectl's internal types, whose fields are not those of the API.
func isOldList(root document.Value) bool {
	items := root.Get("Items")
	return items != "" && (root.Get("selfLink") != "" || root.Get("resourceVersion") != "" || root.Get("ListMeta") != "" ||
		strings.Contains(string(items.Get("0")), `"uid":`) && strings.Contains(string(items.Get("0")), `"creationTimestamp":`))
}

// refusal returns the words of a gateway or proxy that answered with an error in place of the objects.
func refusal(root document.Value) string {
	if !hasOnly(root, "message", "Message", "error", "errors", "error_description", "detail", "details", "title", "type",
		"code", "Code", "status", "statusCode", "reason", "path", "timestamp", "requestId", "success") {
		return ""
	}
	said := cmp.Or(root.Get("message"), root.Get("Message"), root.Get("error", "message"), root.Get("errors", "0", "message"),
		root.Get("error"), root.Get("errors", "0"), root.Get("detail"), root.Get("title"), root.Get("reason")).Text()
	code := cmp.Or(root.Get("statusCode"), root.Get("code"), root.Get("status")).Result().Int()
	if code >= 400 && code < 600 || root.Get("error").IsString() || root.Get("error").IsMap() || root.Get("errors", "0") != "" ||
		errline.Classify([]byte(said)) >= errline.Suspect {
		return cmp.Or(said, "an error without a message")
	}
	return ""
}

var (
	// firstLine is how a dump begins in a log that keeps each line in a string of its own.
	firstLine = regexp.MustCompile(`^ *"?apiVersion"?: \S+\r?\n?$`)
	// objectStart is a line that begins an object, which may be quoted once more. A logged object follows other words.
	objectStart = regexp.MustCompile(`(?m)^"?\s*([{\[]|(- )?(apiVersion|kind): )`)
)

// hasDumpInString finds the output of kubectl as Ansible and the clouds' remote commands return it.
func hasDumpInString(root document.Value) (found bool) {
	if !strings.Contains(string(root), "apiVersion") {
		return false
	}
	document.Document{JSON: string(root)}.Walk(nil, func(path []string, _ int, value document.Value) bool {
		text := value.Text()
		// An editor's snippet is a list of lines too, but has nothing from a cluster.
		isLine := firstLine.MatchString(text) && (len(path) <= 1 || strings.HasSuffix(text, "\n") || isFromACluster(string(root)))
		found = found || isLine || isFromACluster(text) && objectStart.MatchString(text)
		return !found
	})
	return found
}

func isFromACluster(text string) bool {
	return strings.Contains(text, "apiVersion") && strings.Contains(text, "metadata") &&
		(strings.Contains(text, "resourceVersion") || strings.Contains(text, " uid: ") || strings.Contains(text, `"uid":`) || strings.Contains(text, `\"uid\":`))
}
