//go:build bench && linux

package bench

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

const mitmproxy = "mitmproxy=12.2.1"

// A route leads to a proxyBench's server, directly if via is nil.
type route struct {
	via     *url.URL
	roots   *x509.CertPool
	process *testbed.Process
}

func (r route) client() *http.Client {
	return &http.Client{Transport: &http.Transport{
		Proxy: http.ProxyURL(r.via), TLSClientConfig: &tls.Config{RootCAs: r.roots}, ForceAttemptHTTP2: true,
	}}
}

// A proxyBench is an HTTP/2 server on loopback, and a bed in which to run proxies.
type proxyBench struct {
	b      *testing.B
	bed    *testbed.Bed
	url    string
	direct route
}

func newProxyBench(b *testing.B, h http.HandlerFunc) *proxyBench {
	bed := testbed.New(b)
	server := httptest.NewUnstartedServer(h)
	server.EnableHTTP2 = true
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{bed.Upstream.CA.Server("localhost").TLS()}}
	server.StartTLS()
	b.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	return &proxyBench{b: b, bed: bed, url: strings.Replace(server.URL, "127.0.0.1", "localhost", 1), direct: route{roots: bed.Upstream.CA.Pool}}
}

func (p *proxyBench) tfgloss() route {
	process := testbed.Start(p.b, p.bed.Command("tfgloss", "proxy", "--listen", "127.0.0.1:0", "--ca-dir", "ca", "--intercept", "localhost"))
	process.Expect("HTTPS_PROXY=")
	return p.route(process, regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(process.Out.String()), "ca/ca.crt")
}

func (p *proxyBench) mitmdump() route {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		p.b.Fatal(err)
	}
	l.Close()
	_, port, _ := net.SplitHostPort(l.Addr().String())
	process := testbed.Start(p.b, p.bed.Command(filepath.Join(testbed.PackageWithDeps(p.b, mitmproxy), "bin", "mitmdump"),
		"--quiet", "--listen-host", "127.0.0.1", "--listen-port", port,
		"--set", "confdir=mitm", "--set", "ssl_verify_upstream_trusted_ca="+p.bed.Env["SSL_CERT_FILE"]))
	process.Until("mitmdump listens", func() bool {
		conn, err := net.Dial("tcp", l.Addr().String())
		return err == nil && conn.Close() == nil
	})
	return p.route(process, l.Addr().String(), "mitm/mitmproxy-ca-cert.pem")
}

// route trusts only the proxy's CA, so a proxy that merely tunnels fails.
func (p *proxyBench) route(process *testbed.Process, address, ca string) route {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(p.bed.Read(ca)))
	return route{via: &url.URL{Scheme: "http", Host: address}, roots: roots, process: process}
}

// do makes one request, and reads all of its answer.
func (p *proxyBench) do(client *http.Client, method, path string, body io.Reader, wantLength int64) {
	req, _ := http.NewRequest(method, p.url+path, body)
	res, err := client.Do(req)
	if err != nil {
		p.b.Error(err)
		return
	}
	defer res.Body.Close()
	if n, err := io.Copy(io.Discard, res.Body); err != nil || n != wantLength || res.ProtoMajor != 2 {
		p.b.Errorf("read %d bytes of %d over %s: %v", n, wantLength, res.Proto, err)
	}
}

// stop ends tfgloss, which must have read every exchange.
func (p *proxyBench) stop(r route) {
	if err := r.process.Process.Signal(os.Interrupt); err != nil {
		p.b.Fatal(err)
	}
	if result := r.process.Wait(); result.Code != 0 || strings.Contains(result.Stderr, "not read") {
		p.b.Error(result)
	}
}

// BenchmarkProxyThroughput has 10 clients, each with its own open connection,
// fetch 2 KB of JSON. The routes take turns, and each ratio is the median of the
// rounds.
func BenchmarkProxyThroughput(b *testing.B) {
	const clients, rounds, turn = 10, 7, time.Second
	body := `{"kind": "compute#addressList", "items": [` + strings.Repeat(`{"name": "pool-1", "status": "RESERVED"}, `, 47) + `{}]}`
	p := newProxyBench(b, testbed.JSON(http.StatusOK, body))
	perSecond := func(r route) float64 {
		var connected []*http.Client
		for range clients {
			client := r.client()
			defer client.CloseIdleConnections()
			p.do(client, http.MethodGet, "/", nil, int64(len(body)))
			connected = append(connected, client)
		}
		var done atomic.Int64
		var wg sync.WaitGroup
		began := time.Now()
		for _, client := range connected {
			wg.Go(func() {
				for time.Since(began) < turn && !b.Failed() {
					p.do(client, http.MethodGet, fmt.Sprint("/compute/v1/projects/p/global/addresses/a", done.Add(1)), nil, int64(len(body)))
				}
			})
		}
		wg.Wait()
		return float64(done.Load()) / time.Since(began).Seconds()
	}
	ours, theirs := p.tfgloss(), p.mitmdump()
	samples := map[string][]float64{}
	for b.Loop() {
		for range rounds {
			direct, tfgloss, mitmdump := perSecond(p.direct), perSecond(ours), perSecond(theirs)
			for unit, value := range map[string]float64{
				"direct-req/s": direct, "tfgloss-req/s": tfgloss, "mitmdump-req/s": mitmdump,
				"x-direct": tfgloss / direct, "x-mitmdump": tfgloss / mitmdump,
			} {
				samples[unit] = append(samples[unit], value)
			}
		}
	}
	p.stop(ours)
	budgets := map[string]float64{"x-direct": 0.4, "x-mitmdump": 10}
	for unit, values := range samples {
		slices.Sort(values)
		reportAtLeast(b, values[len(values)/2], budgets[unit], unit)
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

// BenchmarkProxyGibibyte sends 1 GiB each way and reports tfgloss's peak memory.
func BenchmarkProxyGibibyte(b *testing.B) {
	const size = 1 << 30
	p := newProxyBench(b, func(w http.ResponseWriter, r *http.Request) {
		n, _ := io.Copy(io.Discard, r.Body)
		_, _ = io.CopyN(w, zeros{}, n)
	})
	ours := p.tfgloss()
	for b.Loop() {
		p.do(ours.client(), http.MethodPut, "/upload", io.LimitReader(zeros{}, size), size)
	}
	reportAtMost(b, peakMiB(p.bed, ours.process.Process.Pid), 64, "peak-MiB")
	p.stop(ours)
}
