package proxy

import (
	"bytes"
	"crypto/x509"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestTheCACannotSignForOtherHosts(t *testing.T) {
	all := []string{"a.googleapis.com", "a.b.googleapis.com", "evilgoogleapis.com", "example.com", "10.0.0.1", "10.0.0.2", "::1"}
	for hosts, want := range map[string]string{
		"*.googleapis.com": "a.googleapis.com a.b.googleapis.com",
		"10.0.0.1":         "10.0.0.1",
		"Example.com. ::1": "example.com ::1",
	} {
		ca := must(NewCA(strings.Fields(hosts)...))
		var accepted []string
		for _, host := range all {
			if _, err := must(ca.Issue(host)).Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: poolOf(ca)}); err == nil {
				accepted = append(accepted, host)
			}
		}
		if got := strings.Join(accepted, " "); got != want {
			t.Errorf("a CA for %s is good for %q, want %q", hosts, got, want)
		}
	}
}

func TestWhichHostsAreRead(t *testing.T) {
	hosts := must(parseHosts([]string{"*.googleapis.com", "Vault.example.com", "[0::1]"}))
	for host, want := range map[string]bool{
		"compute.googleapis.com": true, "COMPUTE.googleapis.com.": true, "europe-west4-run.googleapis.com": true,
		"storage.europe-west4.rep.googleapis.com": true, "storage-mine.p.googleapis.com": true, "private.googleapis.com": true,
		"compute.mtls.googleapis.com": false, "a.mtls.sandbox.googleapis.com": false, "mtls.googleapis.com": false,
		"evilgoogleapis.com": false, "googleapis.com.example.org": false,
		"vault.example.com": true, "a.vault.example.com": false, "::1": true,
	} {
		if got := hosts.match(canonicalHost(host)); got != want {
			t.Errorf("match(%s) = %t", host, got)
		}
	}
	for _, bad := range []string{"", "*", "https://a.com", "a.com:443", "a.*.com", "a b"} {
		if _, err := NewCA(bad); err == nil || !strings.Contains(err.Error(), "is not a host") {
			t.Errorf("NewCA(%q) gave %v", bad, err)
		}
	}
}

func TestEveryoneWhoOpensAFolderGetsTheSameCA(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			ca, err := OpenCA(dir, "*.googleapis.com")
			if err != nil || !bytes.Equal(ca.PEM(), must(os.ReadFile(filepath.Join(dir, "ca.crt")))) {
				t.Errorf("got another CA, or %v", err)
			}
		})
	}
	wg.Wait()
	if mode := must(os.Stat(filepath.Join(dir, "ca.key"))).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the key has mode %v", mode)
	}
}

func TestAnUnfitCAIsRefusedAndLeftAlone(t *testing.T) {
	tests := map[string]func(cert, key string) error{
		"a.example.com is outside the CA's name constraints (googleapis.com)": func(string, string) error { return nil },
		"only valid until 2003-01-01": func(cert, key string) error {
			return must(newCA([]string{"a.example.com"}, time.Date(2000, 1, 2, 12, 0, 0, 0, time.UTC))).save(cert, key)
		},
		"a ca.key but no ca.crt": func(cert, _ string) error { return os.Remove(cert) },
		"does not match":         func(cert, _ string) error { return os.WriteFile(cert, publicCA.PEM(), 0o644) },
	}
	if runtime.GOOS != "windows" {
		tests["other users can read"] = func(_, key string) error { return os.Chmod(key, 0o644) }
	}
	for want, spoil := range tests {
		dir := t.TempDir()
		must(OpenCA(dir, "*.googleapis.com"))
		key := filepath.Join(dir, "ca.key")
		if err := spoil(filepath.Join(dir, "ca.crt"), key); err != nil {
			t.Fatal(err)
		}
		before := must(os.ReadFile(key))
		if _, err := OpenCA(dir, "a.example.com"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !bytes.Equal(before, must(os.ReadFile(key))) {
			t.Errorf("%s: the key was replaced", want)
		}
	}
}

func TestStartRefusesAHostThatTheCACannotServe(t *testing.T) {
	for _, host := range []string{"*.googleapis.com", "10.0.0.1"} {
		if _, err := Start(listenLoopback(t), Config{CA: proxyCA, Hosts: []string{host}}); err == nil || !strings.Contains(err.Error(), host+" is outside") {
			t.Errorf("got %v", err)
		}
	}
}
