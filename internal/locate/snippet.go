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
	line := readLine(f, number)
	if line == nil {
		return ""
	}
	line.checkFile(false)
	return line.String()
}

// MayHoldSecret reports whether a report would withhold a part of a line. It errs towards yes.
func MayHoldSecret(f *config.File, number int) bool {
	line := readLine(f, number)
	if line == nil {
		return true
	}
	whole := line.text
	line.showsValues = true
	line.checkFile(false)
	return line.text != whole || line.ending != ""
}

// A quotedLine is a line of a file that is being cut short of its secrets.
type quotedLine struct {
	file          *config.File
	number, start int // in the file
	text, ending  string
	// showsValues says that the line sets a value which is known to be no secret. So a
	// variable's default and an output's value are as secret as their block's name, and no more.
	showsValues bool
}

// readLine returns nil for a line that is missing or too long.
func readLine(f *config.File, number int) *quotedLine {
	line := &quotedLine{file: f}
	for text := range bytes.Lines(f.Source) {
		if line.number++; line.number < number {
			line.start += len(text)
			continue
		}
		if line.text = string(bytes.TrimRight(text, " \t\r\n")); len(line.text) <= maxSnippet {
			return line
		}
		break
	}
	return nil
}

func (l *quotedLine) String() string { return l.text + l.ending }

// checkFile withholds the secrets in a line of HCL. isSecret says that all its values are.
func (l *quotedLine) checkFile(isSecret bool) {
	for _, assignment := range l.file.Assignments {
		l.check(assignment, isSecret || l.file.IsSensitive(assignment))
	}
	for _, block := range l.file.Blocks {
		for _, child := range block.Children {
			if l.showsValues && len(block.Labels) == 1 && (block.Name == "variable" && child.Name == "default" || block.Name == "output" && child.Name == "value") {
				renamed := *child
				renamed.Name = block.Labels[0]
				l.check(&renamed, isSecret || l.file.IsSensitive(block))
			} else {
				l.check(child, isSecret)
			}
		}
	}
}

// isInHeredoc reports whether the line is wholly within a string.
func (l *quotedLine) isInHeredoc() (is bool) {
	var visit func(nodes []*config.Node)
	visit = func(nodes []*config.Node) {
		for _, n := range nodes {
			if n.Expr == nil {
				visit(n.Children)
			}
			config.Visit(n.Expr, func(part hclsyntax.Node) {
				_, isText := part.(*hclsyntax.TemplateExpr)
				is = is || isText && part.Range().Start.Line < l.number && l.number < part.Range().End.Line
			})
		}
	}
	visit(l.file.Blocks)
	visit(l.file.Assignments)
	return is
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
			if isSecret && (part.Val.Type() == cty.Number || l.showsValues && part.Val.Type() == cty.Bool) {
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
	if secret.End.Byte > l.start {
		l.withholdFrom(secret.Start.Byte)
	}
}

// withholdFrom takes an offset in the file.
func (l *quotedLine) withholdFrom(offset int) {
	if from := offset - l.start; from < len(l.text) {
		l.text, l.ending = l.text[:max(from, 0)], withheld
	}
}
