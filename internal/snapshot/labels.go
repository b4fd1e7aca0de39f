package snapshot

import "k8s.io/apimachinery/pkg/labels"

// labelList lets selectors read labels without a map being built.
type labelList []Label

func (l labelList) Lookup(key string) (string, bool) {
	for _, label := range l {
		if label.Key == key {
			return label.Value, true
		}
	}
	return "", false
}

func (l labelList) Has(key string) bool {
	_, found := l.Lookup(key)
	return found
}

func (l labelList) Get(key string) string {
	value, _ := l.Lookup(key)
	return value
}

// Matches reports whether the object's labels satisfy the selector.
func (o *Object) Matches(selector labels.Selector) bool { return selector.Matches(labelList(o.Labels)) }

func labelsAt(object *Object, path []string) labelList {
	if path == nil {
		return object.Labels
	}
	var list labelList
	for key, value := range object.Get(path...).Fields() {
		list = append(list, Label{key, value.Plain()})
	}
	return list
}
