package inspect

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/time/rate"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"
)

const (
	maxResponse = 16 << 20 // bytes, once unpacked
	// logInPause is long, since a plugin might open a browser at each try.
	logInPause = time.Hour
)

// The media types to accept.
const (
	whole        = "application/json"
	metadataOnly = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
)

// silenceClientGo keeps its logs off the user's stderr.
var silenceClientGo = sync.OnceFunc(func() { klog.SetSlogLogger(slog.New(slog.DiscardHandler)) })

// A client reads from one cluster as one of the kubeconfig's users. Its errors are
// fit for a note: client-go's and the server's may quote credentials, and are not passed on.
type client struct {
	entry     *entry
	limiter   *rate.Limiter
	timeout   time.Duration
	userAgent string
	ownProxy  string // the address of tfgloss's, if it runs

	// Logging in gives a guard, or else the reason for none. Either holds until it expires, if it does.
	guard    *guard
	unusable error
	expires  time.Time
	// ahead is how far the server's clock is ahead of ours.
	ahead time.Duration
}

// A refusal is an answer other than 200, by its status code.
type refusal int

func (r refusal) Error() string { return fmt.Sprintf("%d %s", int(r), http.StatusText(int(r))) }

var (
	errTooLarge  = errors.New("too large an answer")
	errMalformed = errors.New("an answer that is not an API server's")
)

// get returns the JSON at a path below the server's.
func (c *client) get(ctx context.Context, path string, query url.Values, accept string) (gjson.Result, error) {
	if c.guard == nil && c.unusable == nil || !c.expires.IsZero() && time.Now().After(c.expires) {
		c.expires = time.Time{}
		if c.unusable = c.logIn(ctx); c.unusable != nil {
			c.expires = time.Now().Add(logInPause)
		}
	}
	if c.unusable != nil {
		return gjson.Result{}, c.unusable
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	to := *c.guard.server
	to.Path, to.RawQuery = strings.TrimSuffix(to.Path, "/")+path, query.Encode()
	request := &http.Request{Method: http.MethodGet, URL: &to, Header: http.Header{"Accept": {accept}}}
	response, err := c.guard.RoundTrip(request.WithContext(ctx)) // with no http.Client, no redirect is followed
	if err != nil {
		return gjson.Result{}, c.describe(err)
	}
	defer response.Body.Close()
	if now, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		c.ahead = time.Until(now)
	}
	if response.StatusCode == http.StatusUnauthorized {
		c.guard = nil
	}
	if response.StatusCode != http.StatusOK {
		return gjson.Result{}, refusal(response.StatusCode)
	}
	var body strings.Builder
	switch _, err := io.Copy(&body, io.LimitReader(response.Body, maxResponse+1)); {
	case err != nil:
		return gjson.Result{}, c.describe(err)
	case body.Len() > maxResponse:
		return gjson.Result{}, errTooLarge
	case !gjson.Valid(body.String()) || !gjson.Parse(body.String()).IsObject():
		return gjson.Result{}, errMalformed
	}
	return gjson.Parse(body.String()), nil
}

func (c *client) describe(err error) error {
	if errors.Is(err, errOutOfBounds) {
		return err
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errors.New("its certificate is not one that the kubeconfig trusts; " + renewAdvice)
	}
	if cause, ok := errors.AsType[net.Error](err); ok && cause.Timeout() {
		return fmt.Errorf("it gave no answer in %v", c.timeout)
	}
	return errors.New("the connection failed; " + checkAdvice)
}

// checkUser refuses the ways of logging in that cannot be kept within bounds.
func (e *entry) checkUser() error {
	switch {
	case e.user.AuthProvider != nil:
		return errors.New("its user has an auth-provider, which would write to the kubeconfig; " + renewAdvice)
	case e.user.Exec != nil && e.user.Exec.InteractiveMode == api.AlwaysExecInteractiveMode:
		return errors.New("its credential plugin always needs a terminal")
	}
	return nil
}

func (c *client) logIn(ctx context.Context) error {
	e := c.entry
	if err := e.checkUser(); err != nil {
		return err
	}
	config, err := clientcmd.NewNonInteractiveClientConfig(api.Config{
		Clusters:  map[string]*api.Cluster{"only": e.cluster},
		AuthInfos: map[string]*api.AuthInfo{"only": e.user},
		Contexts:  map[string]*api.Context{"only": {Cluster: "only", AuthInfo: "only"}},
	}, "only", &clientcmd.ConfigOverrides{}, nil).ClientConfig()
	invalid := errors.New("its entry in the kubeconfig is not usable; " + checkAdvice)
	if err != nil {
		return invalid
	}
	if config.ExecProvider != nil {
		if c.expires, err = usePlugin(ctx, config); err != nil {
			return fmt.Errorf("its credential plugin %w; %s", err, checkAdvice)
		}
	}
	if config.UserAgent = c.userAgent; config.Proxy == nil {
		config.Proxy = c.usersProxy
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return invalid
	}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return invalid
	}
	c.guard = &guard{server: server, limiter: c.limiter, next: transport}
	return nil
}

// usersProxy follows HTTPS_PROXY, unless the shell already held the variables of tfgloss's own.
func (c *client) usersProxy(r *http.Request) (*url.URL, error) {
	via, err := http.ProxyFromEnvironment(r)
	if via != nil && strings.Replace(via.Host, "localhost", "127.0.0.1", 1) == c.ownProxy {
		return nil, nil
	}
	return via, err
}
