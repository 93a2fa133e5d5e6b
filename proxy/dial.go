package proxy

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	socks "golang.org/x/net/proxy"
)

// These are the time-outs of Go's default transport, which the providers use.
const (
	dialTimeout      = 30 * time.Second
	connectTimeout   = time.Minute
	handshakeTimeout = 10 * time.Second
)

var directDialer = &net.Dialer{Timeout: dialTimeout}

// A dialer reaches a server the way the client would have without this proxy.
// goproxy's own drops the upstream proxy's credentials and ignores NO_PROXY.
type dialer struct {
	upstream func(*url.URL) (*url.URL, error)
	roots    *x509.CertPool // for an https upstream proxy
	self     net.Addr
}

// A connectRefusal is an upstream proxy's answer to a CONNECT, when it is not 200.
type connectRefusal struct {
	proxy      string
	status     string // such as "407 Proxy Authentication Required"
	challenges []string
}

func (r *connectRefusal) Error() string {
	return fmt.Sprintf("proxyconnect tcp: the proxy %s answered %s", r.proxy, r.status)
}

// proxyFor returns the upstream proxy that leads to target, or nil.
func (d dialer) proxyFor(ctx context.Context, target *url.URL) (*url.URL, error) {
	if d.upstream == nil {
		return nil, nil
	}
	via, err := d.upstream(target)
	if err != nil || via == nil || d.isSelf(ctx, via) {
		return nil, err
	}
	return via, nil
}

// isSelf reports whether via is this proxy, as it is when the proxy is started
// from a shell that already holds its variables.
func (d dialer) isSelf(ctx context.Context, via *url.URL) bool {
	self, ok := d.self.(*net.TCPAddr)
	if !ok || proxyPort(via) != fmt.Sprint(self.Port) {
		return false
	}
	ips, _ := net.DefaultResolver.LookupIP(ctx, "ip", via.Hostname()) // the dial reports a failure
	return slices.ContainsFunc(ips, func(ip net.IP) bool {
		return ip.Equal(self.IP) || ip.IsUnspecified() || self.IP.IsUnspecified() && isLocal(ip)
	})
}

func isLocal(ip net.IP) bool {
	addrs, _ := net.InterfaceAddrs()
	return ip.IsLoopback() || slices.ContainsFunc(addrs, func(a net.Addr) bool {
		own, ok := a.(*net.IPNet)
		return ok && own.IP.Equal(ip)
	})
}

func proxyPort(via *url.URL) string {
	return cmp.Or(via.Port(), map[string]string{"http": "80", "https": "443"}[via.Scheme], "1080")
}

// dial returns a byte stream to address.
func (d dialer) dial(ctx context.Context, address string) (net.Conn, error) {
	via, err := d.proxyFor(ctx, &url.URL{Scheme: "https", Host: address})
	if err != nil {
		return nil, err
	}
	if via == nil {
		return directDialer.DialContext(ctx, "tcp", address)
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if via.Scheme == "socks5" || via.Scheme == "socks5h" {
		through, err := socks.FromURL(via, directDialer)
		if err != nil {
			return nil, err
		}
		return through.(socks.ContextDialer).DialContext(ctx, "tcp", address)
	}
	conn, err := directDialer.DialContext(ctx, "tcp", net.JoinHostPort(via.Hostname(), proxyPort(via)))
	if err != nil {
		return nil, fmt.Errorf("proxyconnect tcp: %w", err)
	}
	defer context.AfterFunc(ctx, func() { _ = conn.SetDeadline(time.Now()) })()
	tunnel, err := d.openTunnel(conn, via, address)
	if err != nil {
		conn.Close()
	}
	return tunnel, err
}

// openTunnel asks the HTTP proxy at the other end of conn for address.
func (d dialer) openTunnel(conn net.Conn, via *url.URL, address string) (net.Conn, error) {
	if via.Scheme == "https" {
		conn = tls.Client(conn, &tls.Config{ServerName: via.Hostname(), RootCAs: d.roots})
	}
	req := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}
	if via.User != nil {
		password, _ := via.User.Password()
		req.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(via.User.Username()+":"+password)))
	}
	if err := req.Write(conn); err != nil {
		return nil, fmt.Errorf("proxyconnect tcp: %w", err)
	}
	r := bufio.NewReader(conn)
	res, err := http.ReadResponse(r, req) //nolint:bodyclose // its body is the tunnel
	if err != nil {
		return nil, fmt.Errorf("proxyconnect tcp: %w", err)
	}
	if res.StatusCode/100 != 2 {
		return nil, &connectRefusal{proxy: via.Host, status: res.Status, challenges: res.Header.Values("Proxy-Authenticate")}
	}
	return withBuffered(conn, r), nil
}
