package layout

import "testing"

func TestEveryExclusiveLayoutHasTheSignsForIt(t *testing.T) {
	for _, layout := range layouts {
		var signs Signs
		for _, rule := range layout.rules {
			signs |= rule.Signs
		}
		if layout.Exclusive != 0 && !layout.Excludes(signs) {
			t.Errorf("%s can never be exclusive", layout.Name)
		}
	}
}
