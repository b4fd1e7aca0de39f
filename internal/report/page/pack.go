package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"math"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

const (
	// searchableBytes is the size up to which the table stays plain JSON, which grep can read.
	searchableBytes = 1_000_000
	// messageBytes bounds all messages together, so that the browser unpacks them quickly.
	messageBytes = 30_000_000
	// minMessage is the shortest cut of a message that still says something.
	minMessage = 24
)

// block is the content of a script element that holds data.
type block struct {
	mediaType string
	text      []byte
}

// encode gives JSON that cannot end a script element, since encoding/json escapes "<".
func encode(v any) ([]byte, error) {
	encoded, err := json.Marshal(v)
	return safetext.JSON(encoded), err
}

// packTable makes the table fit its share: first by shorter messages, then by none, and last by fewer objects.
func packTable(r *health.Report) (*table, block, error) {
	messageLimit := min(maxMessage, max(minMessage, messageBytes/(len(r.Results)+1)))
	maxRows := math.MaxInt
	for {
		t := newTable(r, messageLimit, maxRows)
		packed, err := pack(t)
		if err != nil || len(packed.text) <= tableBytes {
			return t, packed, err
		}
		share := 0.9 * tableBytes / float64(len(packed.text))
		if messageLimit == 0 {
			maxRows = int(share * float64(len(t.results)))
		} else if messageLimit = int(share * share * float64(typicalMessage(t))); messageLimit < minMessage {
			messageLimit = 0
		}
	}
}

// typicalMessage is the mean length of the messages in the table, with each weighted by the room that it takes.
func typicalMessage(t *table) int {
	total, weighted := 1, 0
	for _, r := range t.results {
		length := min(len(r.Message), t.messageLimit)
		total, weighted = total+length, weighted+length*length
	}
	return weighted / total
}

func pack(t *table) (block, error) {
	encoded, err := encode(t)
	if err != nil || len(encoded) <= searchableBytes {
		return block{"application/json", encoded}, err
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	if _, err := zipper.Write(encoded); err != nil {
		return block{}, err
	}
	err = zipper.Close()
	return block{"application/gzip", base64.StdEncoding.AppendEncode(nil, zipped.Bytes())}, err
}

// list is as many items as fit a share of the page, and a count of the others.
type list[T any] struct {
	Items []T `json:"items"`
	More  int `json:"more"`
}

func fit[From, To any](items []From, share int, convert func(From) To) list[To] {
	fitting := list[To]{Items: []To{}}
	for _, item := range items {
		converted := convert(item)
		encoded, err := encode(converted)
		if share -= len(encoded) + 1; err != nil || share < 0 {
			break
		}
		fitting.Items = append(fitting.Items, converted)
	}
	fitting.More = len(items) - len(fitting.Items)
	return fitting
}
