package rules

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
)

// patternFlags are Go's (?im).
const patternFlags = syntax.Perl&^syntax.OneLine | syntax.FoldCase

// A Pattern is a regular expression that ignores case. It is compiled only
// once a text holds one of its keywords.
type Pattern struct {
	Located

	scanOnce sync.Once
	required []keywords
	marks    string // see [marksOf]

	compileOnce sync.Once
	compiled    *regexp.Regexp
	err         error

	anchorOnce sync.Once
	anchored   *regexp.Regexp
}

// keywords returns each set of keywords that the pattern requires, the most selective first.
func (p *Pattern) keywords() []keywords {
	p.scanOnce.Do(func() {
		if tree, err := syntax.Parse(p.Text, syntax.Perl); err == nil {
			p.required, p.marks = keywordsOf(tree), marksOf(tree)
		}
	})
	return p.required
}

func (p *Pattern) regexp() *regexp.Regexp {
	p.compileOnce.Do(func() {
		var tree *syntax.Regexp
		if tree, p.err = syntax.Parse(p.Text, patternFlags); p.err == nil {
			p.compiled, p.err = regexp.Compile(breakable(tree))
		}
	})
	return p.compiled
}

func (p *Pattern) check() error {
	if p.regexp() != nil {
		return nil
	}
	if syntaxError, ok := errors.AsType[*syntax.Error](p.err); ok {
		return fmt.Errorf("bad pattern: %s: %q", syntaxError.Code, syntaxError.Expr)
	}
	return fmt.Errorf("bad pattern: %w", p.err)
}

// mayMatch is the quick test that spares most patterns their compilation.
func (p *Pattern) mayMatch(t *searchText) bool {
	for _, words := range p.keywords() {
		if !words.foundIn(t.folded) {
			return false
		}
	}
	return p.marks == "" || strings.ContainsAny(t.marks, p.marks)
}

// find returns the first match as [regexp.Regexp.FindStringSubmatchIndex] does.
func (p *Pattern) find(t *searchText) []int {
	if !p.mayMatch(t) || p.regexp() == nil {
		return nil
	}
	return p.compiled.FindStringSubmatchIndex(t.text)
}

func (p *Pattern) matchesWhole(text string) bool {
	if text == "" {
		return false
	}
	// Anchoring, unlike comparing the first match, also finds the longer of two alternatives.
	p.anchorOnce.Do(func() { p.anchored, _ = regexp.Compile(`(?i)^(?:` + p.Text + `)$`) })
	return p.anchored != nil && p.anchored.MatchString(text)
}

// capture adds the match's named groups to values, keeping those already there.
func (p *Pattern) capture(text string, match []int, values map[string]string) {
	if match == nil {
		return
	}
	for i, name := range p.compiled.SubexpNames() {
		if name == "" || match[2*i] < 0 || values[name] != "" {
			continue
		}
		if value := strings.TrimSpace(text[match[2*i]:match[2*i+1]]); value != "" {
			values[name] = value
		}
	}
}
