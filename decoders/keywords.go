package decoders

import (
	"slices"
	"strings"
	"sync"
)

// Most texts hold no error, and a regular expression is slow to find that out.
// So each form names keywords, and one pass over a text finds them all.

// minKeyword is the length of the shortest keyword, without its spaces.
const minKeyword = 4

// A keywordIndex files the forms' keywords under a hash of their first bytes.
type keywordIndex [1 << 12][]keyword

type keyword struct {
	text string // without spaces
	of   string // the form's keywords, as it has them
}

func hashStart(s string) uint32 {
	start := uint32(s[3])<<24 | uint32(s[2])<<16 | uint32(s[1])<<8 | uint32(s[0])
	return start * 2654435761 >> (32 - 12) // Knuth's multiplicative hash
}

func allForms() []form {
	return slices.Concat(googleForms, oauthForms, kubernetesForms, bodyForms, transportForms, waitForms)
}

var allKeywords = sync.OnceValue(func() *keywordIndex {
	index := new(keywordIndex)
	for _, f := range allForms() {
		for text := range strings.SplitSeq(withoutSpace(f.keywords), "|") {
			bucket := &index[hashStart(text)]
			*bucket = append(*bucket, keyword{text, f.keywords})
		}
	}
	return index
})

// keywordsIn returns the keywords field of each form that has one of them in s,
// however s is wrapped.
func keywordsIn(s string) (found []string) {
	index := allKeywords()
	for s = withoutSpace(s); len(s) >= minKeyword; s = s[1:] {
		for _, k := range index[hashStart(s)] {
			if strings.HasPrefix(s, k.text) && !slices.Contains(found, k.of) {
				found = append(found, k.of)
			}
		}
	}
	return found
}

func withoutSpace(s string) string {
	kept, n := make([]byte, len(s)), 0
	for _, c := range []byte(s) {
		if kept[n] = c; c > ' ' {
			n++
		}
	}
	return string(kept[:n])
}
