package patch

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/config"
)

// A syntax is a file's tree. Edits are spliced into its text, because hclwrite's
// own tree cannot reach into an expression, and formats all the lines that it writes.
type syntax struct {
	*config.File
	body *hclsyntax.Body
}

func (p *patcher) syntaxOf(f *config.File) (*syntax, error) {
	if s := p.parsed[f.Path]; s != nil && s.File == f {
		return s, nil
	}
	if !f.IsHCL() || strings.HasSuffix(f.Path, ".json") {
		return nil, fmt.Errorf("%s is not in HCL's native syntax", f.Path)
	}
	parsed, diags := hclsyntax.ParseConfig(f.Source, f.Path, hcl.InitialPos)
	body, ok := parsed.Body.(*hclsyntax.Body)
	if diags.HasErrors() || !ok {
		return nil, fmt.Errorf("%s does not parse", f.Path)
	}
	p.parsed[f.Path] = &syntax{f, body}
	return p.parsed[f.Path], nil
}

// findNode returns the outermost node of a type that passes a test.
func findNode[T hclsyntax.Node](s *syntax, test func(T) bool) (found T, ok bool) {
	_ = hclsyntax.VisitAll(s.body, func(n hclsyntax.Node) hcl.Diagnostics { // it returns only what this does
		if node, is := n.(T); is && !ok && test(node) {
			found, ok = node, true
		}
		return nil
	})
	return found, ok
}

// expressionAt returns the expression of a type that gives a value, or errComputed.
func expressionAt[T hclsyntax.Expression](e *editor, at config.Place, test func(T) bool) (s *syntax, expr T, err error) {
	if at.File == nil || at.InData {
		return nil, expr, errComputed
	}
	if s, err = e.syntaxOf(at.File); err != nil {
		return nil, expr, err
	}
	expr, ok := findNode(s, func(n T) bool { return n.Range().Start.Byte == at.Byte && (test == nil || test(n)) })
	if !ok {
		return nil, expr, errComputed
	}
	return s, expr, nil
}

// blockAt returns the block that begins on a line. Of a dynamic one it returns the content.
func (e *editor) blockAt(f *config.File, line int) (*syntax, *hclsyntax.Block, error) {
	s, err := e.syntaxOf(f)
	if err != nil {
		return nil, nil, err
	}
	block := blockOnLine(s.body, line)
	if block != nil && block.Type == "dynamic" {
		block = nestedBlock(block, "content")
	}
	if block == nil {
		return nil, nil, errComputed
	}
	return s, block, nil
}

func blockOnLine(body *hclsyntax.Body, line int) *hclsyntax.Block {
	for _, block := range body.Blocks {
		if block.TypeRange.Start.Line == line {
			return block
		} else if line <= block.CloseBraceRange.Start.Line {
			return blockOnLine(block.Body, line)
		}
	}
	return nil
}

func nestedBlock(outer *hclsyntax.Block, name string) *hclsyntax.Block {
	for _, block := range outer.Body.Blocks {
		if block.Type == name {
			return block
		}
	}
	return nil
}

func (s *syntax) change(path string, splices ...splice) change {
	return change{file: s.File, splices: splices, path: path}
}

func (s *syntax) text(r hcl.Range) string { return string(r.SliceBytes(s.Source)) }

func (s *syntax) lineStart(offset int) int { return bytes.LastIndexByte(s.Source[:offset], '\n') + 1 }

// beginsLine reports whether only spaces come before an offset on its line.
func (s *syntax) beginsLine(offset int) bool {
	return len(bytes.TrimSpace(s.Source[s.lineStart(offset):offset])) == 0
}

// indentAt returns the indentation of the line that holds an offset.
func (s *syntax) indentAt(offset int) string {
	line := s.Source[s.lineStart(offset):]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// indentStep returns what the file indents one level with.
func (s *syntax) indentStep() string {
	for line := range bytes.Lines(s.Source) {
		if rest := bytes.TrimLeft(line, " \t"); len(rest) < len(line) && len(rest) > 0 && hclsyntax.ValidIdentifier(string(rest[:1])) {
			return string(line[:len(line)-len(rest)])
		}
	}
	return "  "
}

// after passes over the comma and the comments that follow an item. It returns
// the start of the next line if nothing else is on this one, and otherwise the next token's.
func (s *syntax) after(offset int) (next int, hasComma, endsLine bool) {
	for next = offset; next < len(s.Source); next++ {
		switch rest := s.Source[next:]; {
		case rest[0] == ',':
			hasComma = true
		case bytes.HasPrefix(rest, []byte("/*")):
			next += bytes.Index(rest[2:], []byte("*/")) + 3
		case rest[0] == '\n', rest[0] == '#', bytes.HasPrefix(rest, []byte("//")):
			line, _, _ := bytes.Cut(rest, []byte("\n"))
			return min(next+len(line)+1, len(s.Source)), hasComma, true
		case rest[0] != ' ' && rest[0] != '\t' && rest[0] != '\r':
			return next, hasComma, false
		}
	}
	return next, hasComma, true
}
