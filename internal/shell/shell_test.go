package shell

import (
	"math/rand/v2"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestOnlyWordsThatNeedItAreQuoted(t *testing.T) {
	for value, want := range map[string]string{
		"user:a@b.c": "user:a@b.c", "roles/x.y": "roles/x.y", "key=value": "key=value", "done": "done",
		"": "''", "a b": "'a b'", "it's": `'it'\''s'`, "a!b": "'a!b'", "=ls": "'=ls'", "~": "'~'", "a\nb": "'a\nb'",
	} {
		if got := Quote(value); got != want {
			t.Errorf("Quote(%q) = %s, want %s", value, got, want)
		}
	}
}

func TestARealShellReadsBackAnyValue(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no sh")
	}
	pieces := []string{"a", " ", "'", `"`, `\`, "$(echo x)", "`echo x`", "${HOME}", ";", "|", "&", "*", "!", "#", "(", ")", "{a,b}", "~", "é", "="}
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ before, after, prefix string }{
		{`show `, ``, ``},
		{`show --flag=`, ``, `--flag=`},
		{`show 'a "`, `'`, `a "`},
		{`show "it's (`, `"`, `it's (`},
		{`show \'`, ``, `'`},
		{"# don't\nshow \\\n  ", ``, ``},
		{"true;# don't\nshow ", ``, ``},
		{`show "$(true 'a' "b" && show `, `)"`, ``},
		{`show "$(show '`, `')"`, ``},
		{`show "$(case a in a) show `, `;; esac)"`, ``},
		{`show "$(show a)`, `"`, `a`},
		{`for i in 1; do if true; then show `, `; fi; done`, ``},
		{"true <<'EOF'\nit's\nEOF\nshow ", ``, ``},
		{"true <<'EOF' && show ", "\nit's\nEOF", ``},
		{"cat <<'EOF'\nit's ", "\nEOF", `it's `},
	} {
		script, want := `show() { printf '%s\n' "$@"; }`+"\n", ""
		for range 40 {
			value := ""
			for range 1 + random.IntN(5) {
				value += pieces[random.IntN(len(pieces))]
			}
			quoted, ok := QuoteAfter(c.before, value)
			if !ok {
				t.Fatalf("%q is refused after %q", value, c.before)
			}
			script += c.before + quoted + c.after + "\n"
			want += c.prefix + value + "\n"
		}
		sh := exec.Command("sh")
		sh.Dir, sh.Stdin = t.TempDir(), strings.NewReader(script)
		if got, err := sh.CombinedOutput(); err != nil || string(got) != want {
			t.Errorf("after %q: got %q (%v), want %q", c.before, got, err, want)
		}
	}
}

func TestAValueIsRefusedWhereNoQuotingHolds(t *testing.T) {
	for _, c := range [][2]string{
		{"kubectl get ", "--all"},
		{"kubectl get '", "-A"},
		{"echo ", "a\nb"},
		{"echo `echo ", "a b"},
		{"echo $((", "a b"},
		{`echo "${A:-`, "a b"},
		{"echo $'", "a b"},
		{"echo $", "a b"},
		{`echo \`, "a b"},
		{"cat <<EOF\n", "a b"},
		{"cat <<'EOF'\n", "EOF"},
		{"echo ) ", "a b"},
	} {
		if got, ok := QuoteAfter(c[0], c[1]); ok {
			t.Errorf("%q after %q became %q", c[1], c[0], got)
		}
	}
}

func TestAPlainValueNeedsNoValidCommand(t *testing.T) {
	if got, ok := QuoteAfter("echo ) ", "roles/x.y"); got != "roles/x.y" || !ok {
		t.Errorf("got %q, %v", got, ok)
	}
}

func TestCanIndent(t *testing.T) {
	for command, want := range map[string]bool{
		"not ) shell":              true,
		"a \\\n  b":                true,
		"a\nb":                     true,
		"# don't\na":               true,
		"A=\"$(a \\\n  b)\"":       true,
		"a 'b\nc'":                 false,
		"a \"b \\\nc\"":            false,
		"a b\\\nc":                 false,
		"a <<EOF\nb\nEOF":          false,
		"not ) shell\non two rows": false,
	} {
		if got := CanIndent(command); got != want {
			t.Errorf("CanIndent(%q) = %v", command, got)
		}
	}
}

// Commands come from users' rules, and are parsed in the middle of an apply.
func TestAnyTextCanBeTakenForACommand(t *testing.T) {
	pieces := []string{
		"a", " ", "\n", "'", `"`, `\`, "$", "$(", "$((", "${", "(", ")", "{ ", "}", "[[ ", "[", "`", "<<", "<<'E'", "<", ">", "|", "&&", ";", "#", "=",
		"if ", "then ", "for ", "case ", " in ", "while ", "do ", "let ", "function ",
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		command := ""
		for range random.IntN(8) {
			command += pieces[random.IntN(len(pieces))]
		}
		if got, ok := QuoteAfter(command, "b"); got != "b" && ok {
			t.Fatalf("after %q a plain value became %q", command, got)
		}
		if !CanIndent(command) && !strings.Contains(command, "\n") {
			t.Fatalf("the one line %q cannot be indented", command)
		}
	}
}
