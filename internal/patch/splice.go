package patch

import (
	"bytes"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// This file adds and removes the members of blocks, objects and lists, in the
// layout that they have. A new text has a tab for each level of its own indentation.

func insert(at int, text string) splice { return splice{at, at, text} }

func replace(r hcl.Range, text string) splice { return splice{r.Start.Byte, r.End.Byte, text} }

// lines returns a text as whole lines with an indentation.
func (s *syntax) lines(text, indent string) string {
	var result strings.Builder
	step := s.indentStep()
	for line := range strings.SplitSeq(text, "\n") {
		if rest := strings.TrimLeft(line, "\t"); rest != "" {
			result.WriteString(indent + strings.Repeat(step, len(line)-len(rest)) + rest)
		}
		result.WriteString("\n")
	}
	return result.String()
}

// memberIndent returns the indentation of what is in a block.
func (s *syntax) memberIndent(b *hclsyntax.Block) string {
	first := b.CloseBraceRange.Start
	for _, attribute := range b.Body.Attributes {
		if attribute.SrcRange.Start.Byte < first.Byte {
			first = attribute.SrcRange.Start
		}
	}
	if len(b.Body.Attributes) == 0 && len(b.Body.Blocks) > 0 {
		first = b.Body.Blocks[0].TypeRange.Start
	}
	if first == b.CloseBraceRange.Start || first.Line == b.OpenBraceRange.Start.Line {
		return s.indentAt(b.TypeRange.Start.Byte) + s.indentStep()
	}
	return s.indentAt(first.Byte)
}

// addAttribute puts an attribute after a block's last one, other than depends_on.
func (s *syntax) addAttribute(b *hclsyntax.Block, text string) splice {
	end := b.OpenBraceRange.End.Byte
	for name, attribute := range b.Body.Attributes {
		if name != "depends_on" {
			end = max(end, attribute.SrcRange.End.Byte)
		}
	}
	if next, _, endsLine := s.after(end); endsLine {
		return insert(next, s.lines(text, s.memberIndent(b)))
	}
	return s.addLast(b, text)
}

// addLast puts a text at the end of a block, as a paragraph of its own. It opens up a block that is on one line.
func (s *syntax) addLast(b *hclsyntax.Block, text string) splice {
	from, to := b.OpenBraceRange.End.Byte, b.CloseBraceRange.Start.Byte
	inside, indent := strings.TrimSpace(string(s.Source[from:to])), s.memberIndent(b)
	outer := s.indentAt(b.TypeRange.Start.Byte)
	if _, _, endsLine := s.after(from); !endsLine {
		if inside != "" {
			inside = indent + inside + "\n"
		}
		return splice{from, to, "\n" + inside + s.lines(text, indent) + outer}
	}
	if !s.beginsLine(to) { // a comment does
		return insert(to, "\n"+s.lines(text, indent)+outer)
	}
	at := s.lineStart(to)
	if inside != "" && !s.beginsLine(at-1) {
		text = "\n" + text
	}
	return insert(at, s.lines(text, indent))
}

// addAfter puts a top-level block after another.
func (s *syntax) addAfter(b *hclsyntax.Block, text string) splice {
	next, _, _ := s.after(b.CloseBraceRange.End.Byte)
	if text = s.lines("\n"+text, ""); s.Source[next-1] != '\n' {
		text = "\n" + strings.TrimSuffix(text, "\n")
	} else if below, _, _ := bytes.Cut(s.Source[next:], []byte("\n")); len(bytes.TrimSpace(below)) > 0 {
		text += "\n"
	}
	return insert(next, text)
}

// addItems puts items at the end of a list.
func (s *syntax) addItems(list *hclsyntax.TupleConsExpr, items []string) []splice {
	if len(list.Exprs) == 0 {
		return s.addToEmpty(list.SrcRange, items, ",", "")
	}
	return s.addBehind(list.Exprs[len(list.Exprs)-1].Range(), items, true)
}

// addPair puts a key with its value at the end of an object.
func (s *syntax) addPair(object *hclsyntax.ObjectConsExpr, pair string) []splice {
	if len(object.Items) == 0 {
		return s.addToEmpty(object.SrcRange, []string{pair}, "", " ")
	}
	return s.addBehind(pairRange(object.Items[len(object.Items)-1]), []string{pair}, false)
}

func pairRange(item hclsyntax.ObjectConsItem) hcl.Range {
	return hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range())
}

func (s *syntax) addToEmpty(brackets hcl.Range, items []string, comma, padding string) []splice {
	open := brackets.Start.Byte + 1
	if next, _, endsLine := s.after(open); endsLine {
		return []splice{insert(next, s.lines(strings.Join(items, comma+"\n")+comma, s.indentAt(open)+s.indentStep()))}
	}
	return []splice{insert(open, padding+strings.Join(items, ", ")+padding)}
}

func (s *syntax) addBehind(last hcl.Range, items []string, needsComma bool) []splice {
	next, hasComma, endsLine := s.after(last.End.Byte)
	if !endsLine || !s.beginsLine(last.Start.Byte) {
		return []splice{insert(last.End.Byte, ", "+strings.Join(items, ", "))}
	}
	text := strings.Join(items, ",\n")
	if hasComma {
		text += ","
	}
	added := insert(next, s.lines(text, s.indentAt(last.Start.Byte)))
	if needsComma && !hasComma {
		return []splice{insert(last.End.Byte, ","), added}
	}
	return []splice{added}
}

// cut removes an attribute, a block or a pair, and the lines that it has to itself.
func (s *syntax) cut(r hcl.Range) splice {
	from := r.Start.Byte
	to, hasComma, endsLine := s.after(r.End.Byte)
	if !endsLine || !s.beginsLine(from) {
		if hasComma && !endsLine {
			return splice{from, to, ""}
		}
		before := bytes.TrimRight(s.Source[:from], " \t")
		if bytes.HasSuffix(before, []byte("{")) && !endsLine {
			return splice{len(before), to, ""}
		}
		if !hasComma {
			before = bytes.TrimSuffix(before, []byte(","))
		} else {
			r.End.Byte += bytes.IndexByte(s.Source[r.End.Byte:], ',') + 1
		}
		return splice{len(before), r.End.Byte, ""}
	}
	// A paragraph takes one of the empty lines beside it along.
	from = s.lineStart(from)
	below, _, _ := bytes.Cut(s.Source[to:], []byte("\n"))
	switch next := string(bytes.TrimSpace(below)); {
	case s.beginsLine(from-1) && (next == "" || next == "}"):
		from = s.lineStart(from - 1)
	case next == "" && bytes.HasSuffix(bytes.TrimSpace(s.Source[:from]), []byte("{")):
		to += len(below) + 1
	}
	return splice{from, to, ""}
}
