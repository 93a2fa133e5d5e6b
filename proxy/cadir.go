package proxy

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// expiryMargin keeps a CA from expiring in the middle of an apply.
const expiryMargin = 24 * time.Hour

// OpenCA returns the CA that is kept in dir. When there is none, it makes one for
// hosts. It never replaces a CA, which the user may have told others to trust:
// one that is damaged or has expired, or whose name constraints leave out one of
// the hosts, is an error.
//
// The certificate is dir/ca.crt, in PEM. The key is dir/ca.key, as PKCS #8 in
// PEM, with mode 0600. Later releases will open such a folder too.
func OpenCA(dir string, hosts ...string) (*CA, error) {
	patterns, err := parseHosts(hosts)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name the folder that holds ca.crt and ca.key", dir)
	}
	certFile, keyFile := filepath.Join(dir, "ca.crt"), filepath.Join(dir, "ca.key")
	if isMissing(certFile) {
		if err := createCA(certFile, keyFile, hosts); err != nil {
			return nil, fmt.Errorf("cannot create a CA in %s: %w", dir, err)
		}
	}
	const remedy = "name another folder, or delete ca.crt and ca.key there to get a new CA"
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("cannot read the CA in %s: %w; %s", dir, err, remedy)
	}
	if info, err := os.Stat(keyFile); err == nil && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		return nil, fmt.Errorf("other users can read the CA key %s; give it mode 0600", keyFile)
	}
	if end := pair.Leaf.NotAfter; time.Until(end) < expiryMargin {
		return nil, fmt.Errorf("the CA in %s is only valid until %s; %s", dir, end.Format(time.DateOnly), remedy)
	}
	ca := &CA{pair: pair}
	if err := ca.checkCovers(patterns); err != nil {
		return nil, fmt.Errorf("cannot use the CA in %s: %w; %s", dir, err, remedy)
	}
	return ca, nil
}

// createCA makes a CA unless another process has just done so.
func createCA(certFile, keyFile string, hosts []string) error {
	dir := filepath.Dir(certFile)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	switch {
	case !isMissing(certFile):
		return nil
	case !isMissing(keyFile):
		return errors.New("it holds a ca.key but no ca.crt; restore the one or delete the other")
	}
	ca, err := NewCA(hosts...)
	if err != nil {
		return err
	}
	return ca.save(certFile, keyFile)
}

func (ca *CA) save(certFile, keyFile string) error {
	key, err := x509.MarshalPKCS8PrivateKey(ca.pair.PrivateKey)
	if err != nil {
		return err
	}
	if err := os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600); err != nil {
		return err
	}
	// The certificate appears last and whole, since readers take no lock.
	if err := os.WriteFile(certFile+".new", ca.PEM(), 0o644); err != nil {
		return err
	}
	return os.Rename(certFile+".new", certFile)
}

func isMissing(file string) bool {
	_, err := os.Stat(file)
	return errors.Is(err, fs.ErrNotExist)
}
