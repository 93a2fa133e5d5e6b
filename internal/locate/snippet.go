package locate

import (
	"bytes"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/redact"
)

const (
	// withheld stands for the rest of a line, from the start of a secret.
	withheld = "(sensitive)"
	// A longer line is generated, and is left out whole: a cut could hide a secret from the redactor.
	maxSnippet = 1000
)

// snippet returns a line of the file, up to the first secret in it.
func snippet(f *config.File, number int) string {
	start := 0
	for text := range bytes.Lines(f.Source) {
		if number--; number > 0 {
			start += len(text)
			continue
		}
		line := &quotedLine{file: f, start: start, text: string(bytes.TrimRight(text, " \t\r\n"))}
		if len(line.text) > maxSnippet {
			return ""
		}
		for _, block := range f.Blocks {
			for _, child := range block.Children {
				line.check(child, false)
			}
		}
		return line.text + line.ending
	}
	return ""
}

// A quotedLine is a line of a file that is being cut short of its secrets.
type quotedLine struct {
	file         *config.File
	start        int // in the file
	text, ending string
}

// check withholds the secrets that are written in a node. inSecret says that all of them are.
func (l *quotedLine) check(n *config.Node, inSecret bool) {
	// A computed key could be any name.
	isSecret := inSecret || n.Name == "" || redact.IsSecretArgument(n.Name)
	if n.Dynamic != nil && n.Dynamic.ForEach != nil { // it is the source of the block's values
		l.checkValue(n.Dynamic.ForEach, isSecret)
	}
	if n.Expr == nil {
		isSecret = inSecret || redact.IsSecretBlock(n.Name)
	} else if !n.HasMembers() {
		l.checkValue(n.Expr, isSecret)
	}
	for _, child := range n.Children {
		l.check(child, isSecret)
	}
	for _, item := range n.Items {
		l.check(item, isSecret)
	}
}

// checkValue withholds a secret's literals. A reference is no secret, and stays.
func (l *quotedLine) checkValue(expr hcl.Expression, isSecret bool) {
	source := func(at hcl.Range) string { return string(at.SliceBytes(l.file.Source)) }
	if _, isNative := expr.(hclsyntax.Expression); !isNative {
		if text := source(expr.Range()); isSecret || redact.MayEmbedSecret(text) || strings.Contains(text, "sensitive(") {
			l.withhold(expr.Range())
		}
		return
	}
	config.Visit(expr, func(part hclsyntax.Node) {
		switch part := part.(type) {
		case *hclsyntax.TemplateExpr:
			if isSecret || redact.MayEmbedSecret(source(part.Range())) {
				l.withhold(part.Range())
			}
		case *hclsyntax.LiteralValueExpr:
			if isSecret && part.Val.Type() == cty.Number {
				l.withhold(part.Range())
			}
		case *hclsyntax.FunctionCallExpr:
			if part.Name == "sensitive" && !isSecret && len(part.Args) > 0 {
				l.checkValue(part.Args[0], true)
			}
		}
	})
	// A comment beside a secret's reference may hold its value.
	if end := expr.Range().End.Byte - l.start; isSecret && end > 0 && end < len(l.text) {
		if at := strings.IndexAny(l.text[end:], "#/"); at >= 0 {
			l.text, l.ending = strings.TrimRight(l.text[:end+at], " \t"), ""
		}
	}
}

func (l *quotedLine) withhold(secret hcl.Range) {
	if from := secret.Start.Byte - l.start; secret.End.Byte > l.start && from < len(l.text) {
		l.text, l.ending = l.text[:max(from, 0)], withheld
	}
}
