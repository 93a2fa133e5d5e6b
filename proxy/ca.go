package proxy

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"
)

const (
	caLifetime   = 3 * 365 * 24 * time.Hour
	leafLifetime = 365 * 24 * time.Hour // Apple's platforms refuse much longer ones
	clockSkew    = 24 * time.Hour
)

// A CA signs the certificates that the proxy shows to its clients. Its name
// constraints make clients reject it for any host but those it was made for. It is
// made by [NewCA] or [OpenCA], and is safe for concurrent use.
type CA struct {
	pair tls.Certificate
}

// NewCA returns a CA whose key exists only in memory. Hosts are written as in
// [Config.Hosts].
func NewCA(hosts ...string) (*CA, error) {
	return newCA(hosts, time.Now())
}

func newCA(hosts []string, now time.Time) (*CA, error) {
	patterns, err := parseHosts(hosts)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		// Clients look a CA up by its name, so two must never share one.
		Subject:                     pkix.Name{CommonName: "tfgloss CA " + rand.Text()[:8]},
		NotBefore:                   now.Add(-clockSkew),
		NotAfter:                    now.Add(caLifetime),
		KeyUsage:                    x509.KeyUsageCertSign,
		ExtKeyUsage:                 []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		IsCA:                        true,
		BasicConstraintsValid:       true,
		MaxPathLenZero:              true,
		PermittedDNSDomainsCritical: true,
	}
	constrain(template, patterns)
	pair, err := sign(template, nil)
	if err != nil {
		return nil, err
	}
	return &CA{pair: *pair}, nil
}

// constrain limits a CA to the given hosts. A kind of name that has no
// constraint is allowed in full (RFC 5280, 4.2.1.10), so both kinds get one.
func constrain(ca *x509.Certificate, hosts hostList) {
	for _, host := range hosts {
		ip := net.ParseIP(host)
		if ip == nil {
			ca.PermittedDNSDomains = append(ca.PermittedDNSDomains, strings.TrimPrefix(host, "*."))
			continue
		}
		if v4 := ip.To4(); v4 != nil {
			ip = v4
		}
		ca.PermittedIPRanges = append(ca.PermittedIPRanges, &net.IPNet{IP: ip, Mask: net.CIDRMask(8*len(ip), 8*len(ip))})
	}
	if ca.PermittedDNSDomains == nil {
		ca.PermittedDNSDomains = []string{"invalid"} // reserved by RFC 6761
	}
	if ca.PermittedIPRanges == nil {
		ca.ExcludedIPRanges = []*net.IPNet{
			{IP: net.IPv4zero.To4(), Mask: net.CIDRMask(0, 32)},
			{IP: net.IPv6zero, Mask: net.CIDRMask(0, 128)},
		}
	}
}

// PEM returns the certificate that clients must trust. It holds no secret.
func (ca *CA) PEM() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: ca.pair.Leaf.Raw})
}

// Issue returns a server certificate for the given names and IP addresses.
// Clients accept it only if they are all within the CA's constraints.
func (ca *CA) Issue(hosts ...string) (*tls.Certificate, error) {
	now := time.Now()
	template := &x509.Certificate{
		Subject:               pkix.Name{Organization: []string{"tfgloss"}},
		NotBefore:             now.Add(-clockSkew),
		NotAfter:              now.Add(leafLifetime),
		KeyUsage:              x509.KeyUsageDigitalSignature,
		ExtKeyUsage:           []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
	}
	for _, host := range hosts {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	return sign(template, &ca.pair)
}

// checkCovers checks each host as a client will: by verifying a certificate for it.
func (ca *CA) checkCovers(hosts hostList) error {
	root := ca.pair.Leaf
	roots := x509.NewCertPool()
	roots.AddCert(root)
	for _, host := range hosts {
		cert, err := ca.Issue(strings.Replace(host, "*", "any", 1))
		if err != nil {
			return err
		}
		if _, err := cert.Leaf.Verify(x509.VerifyOptions{Roots: roots}); err != nil {
			permitted := slices.Clone(root.PermittedDNSDomains)
			for _, r := range root.PermittedIPRanges {
				permitted = append(permitted, r.IP.String())
			}
			if len(permitted) == 0 {
				return fmt.Errorf("the CA cannot sign for %s: %w", host, err)
			}
			return fmt.Errorf("%s is outside the CA's name constraints (%s)", host, strings.Join(permitted, ", "))
		}
	}
	return nil
}

// sign makes a key and a certificate for it; a nil issuer means self-signed.
// The key is ECDSA because an RSA one takes some 25 times as long to make.
func sign(template *x509.Certificate, issuer *tls.Certificate) (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, fmt.Errorf("making a key: %w", err)
	}
	if issuer == nil {
		issuer = &tls.Certificate{Leaf: template, PrivateKey: key}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, issuer.Leaf, key.Public(), issuer.PrivateKey)
	if err != nil {
		return nil, fmt.Errorf("signing a certificate: %w", err)
	}
	leaf, err := x509.ParseCertificate(der)
	if err != nil {
		return nil, fmt.Errorf("signing a certificate: %w", err)
	}
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}, nil
}
