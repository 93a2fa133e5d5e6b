package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// HCL's parsers have no limits of their own. They take hundreds of bytes for
// each token, and recurse at each level until the stack overflows, which is fatal.
const (
	maxFileSize   = 4 << 20
	maxFileTokens = 300_000
	maxTokens     = 900_000 // in all the files together
	// maxEvaluatedTokens leaves the rest for the modules that findings point into.
	maxEvaluatedTokens = 600_000
	maxNesting         = 500
)

const tooManyTokens = "its files are too large"

// limits is shared by a Config and those that are made from it.
type limits struct {
	tokens atomic.Int64

	mu      sync.Mutex
	reached string
}

func (l *limits) reach(what string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.reached == "" {
		l.reached = what
	}
}

// LimitReached says what first kept a part of the configuration from being read, or is "".
func (c *Config) LimitReached() string {
	c.limits.mu.Lock()
	defer c.limits.mu.Unlock()
	return c.limits.reached
}

// readSource returns a file in HCL or JSON, if it is safe to parse.
func (c *Config) readSource(name string) ([]byte, bool) {
	source, err := c.read(name, maxFileSize)
	if errors.Is(err, errTooLarge) {
		c.limits.reach(name + " is too large")
	}
	lex := hclsyntax.LexConfig
	if strings.HasSuffix(name, ".json") {
		lex = nil
	}
	source = withoutBOM(source)
	return source, err == nil && c.mayParse(name, source, lex)
}

// A lexer is one of hclsyntax's, which do not recurse. nil stands for JSON.
type lexer func(source []byte, name string, start hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)

func (c *Config) mayParse(name string, source []byte, lex lexer) bool {
	switch tokens := estimateTokens(source); {
	case tokens > maxFileTokens:
		c.limits.reach(name + " is too large")
	case c.limits.tokens.Add(tokens) > maxTokens:
		c.limits.reach(tooManyTokens)
	case lex == nil && jsonNestsTooDeeply(source), lex != nil && nestsTooDeeply(source, lex):
		c.limits.reach(name + " is nested too deeply")
	default:
		return true
	}
	return false
}

// estimateTokens counts words and signs, also those in strings and comments.
func estimateTokens(source []byte) (n int64) {
	inWord := false
	for _, b := range source {
		isWord := 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_'
		if b != ' ' && (!isWord || !inWord) {
			n++
		}
		inWord = isWord
	}
	return n
}

var closers = map[hclsyntax.TokenType]hclsyntax.TokenType{
	hclsyntax.TokenOBrace: hclsyntax.TokenCBrace, hclsyntax.TokenOBrack: hclsyntax.TokenCBrack, hclsyntax.TokenOParen: hclsyntax.TokenCParen,
	hclsyntax.TokenOQuote: hclsyntax.TokenCQuote, hclsyntax.TokenOHeredoc: hclsyntax.TokenCHeredoc,
	hclsyntax.TokenTemplateInterp: hclsyntax.TokenTemplateSeqEnd, hclsyntax.TokenTemplateControl: hclsyntax.TokenTemplateSeqEnd,
}

// nestsTooDeeply counts open brackets, and also operators, indexes and template
// directives, since a chain of those is as deep a tree.
func nestsTooDeeply(source []byte, lex lexer) bool {
	type bracket struct {
		closer         hclsyntax.TokenType
		outside, start int // the depth after it, and at the start of each of its items
	}
	tokens, _ := lex(source, "", hcl.InitialPos) // the parser reports the errors
	open, depth := []bracket{{}}, 0
	for _, token := range tokens {
		switch inner := open[len(open)-1]; token.Type {
		case inner.closer:
			open, depth = open[:max(len(open)-1, 1)], inner.outside
		case hclsyntax.TokenComma, hclsyntax.TokenEqual:
			depth = inner.start
		case hclsyntax.TokenOBrack, hclsyntax.TokenTemplateControl:
			depth++
			open = append(open, bracket{closers[token.Type], depth, depth})
		case hclsyntax.TokenOBrace, hclsyntax.TokenOParen, hclsyntax.TokenOQuote, hclsyntax.TokenOHeredoc, hclsyntax.TokenTemplateInterp:
			depth++
			open = append(open, bracket{closers[token.Type], depth - 1, depth})
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenPlus, hclsyntax.TokenStar, hclsyntax.TokenSlash, hclsyntax.TokenPercent,
			hclsyntax.TokenAnd, hclsyntax.TokenOr, hclsyntax.TokenQuestion, hclsyntax.TokenEqualOp, hclsyntax.TokenNotEqual,
			hclsyntax.TokenLessThan, hclsyntax.TokenLessThanEq, hclsyntax.TokenGreaterThan, hclsyntax.TokenGreaterThanEq:
			depth++
		}
		if depth > maxNesting {
			return true
		}
	}
	return false
}

// jsonNestsTooDeeply also looks into strings, which Terraform takes for templates.
func jsonNestsTooDeeply(source []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(source))
	decoder.UseNumber()
	for depth := 0; depth <= maxNesting; {
		token, err := decoder.Token()
		if err != nil { // HCL's parser reads on after an error
			rest := source[decoder.InputOffset():]
			return !errors.Is(err, io.EOF) && bytes.Count(rest, []byte("["))+bytes.Count(rest, []byte("{")) > maxNesting
		}
		switch token {
		case json.Delim('['), json.Delim('{'):
			depth++
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
		if text, _ := token.(string); isTemplate(text) && nestsTooDeeply([]byte(text), hclsyntax.LexTemplate) {
			return true
		}
	}
	return true
}

func isTemplate(text string) bool {
	return strings.Contains(text, "${") || strings.Contains(text, "%{")
}
