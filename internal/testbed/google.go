package testbed

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Principal is who Google's stand-in says the caller is.
const Principal = "ci@orchard-test.iam.gserviceaccount.com"

var notFound = GoogleError(http.StatusNotFound, "NOT_FOUND", "Requested entity was not found.")

func (b *Bed) newGoogleMux() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET openidconnect.googleapis.com/v1/userinfo", JSON(http.StatusOK, `{"email": "`+Principal+`"}`))
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if store := b.unrouted.Load(); store != nil {
			store.ServeHTTP(w, r)
		} else {
			notFound(w, r)
		}
	})
	return mux
}

// JSON answers every request with the same body.
func JSON(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "application/json; charset=UTF-8")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// GoogleError answers with a google.rpc.Status. Each detail is a JSON object.
func GoogleError(status int, code, message string, details ...string) http.HandlerFunc {
	return JSON(status, fmt.Sprintf(`{"error": {"code": %d, "message": %q, "status": %q, "details": [%s]}}`,
		status, message, code, strings.Join(details, ", ")))
}

// ServeAddresses makes the creation of every google_compute_address succeed at once.
// A request to create one passes through gate first, unless that is nil; the
// gate may delay it, or answer it and return false.
func (b *Bed) ServeAddresses(gate func(http.ResponseWriter, *http.Request) bool) {
	const addresses = "compute.googleapis.com/compute/v1/projects/{project}/regions/{region}/addresses"
	done := JSON(http.StatusOK, `{"kind": "compute#operation", "name": "operation-reserve", "status": "DONE"}`)
	b.Google.HandleFunc("POST "+addresses, func(w http.ResponseWriter, r *http.Request) {
		if gate == nil || gate(w, r) {
			done(w, r)
		}
	})
	b.Google.Handle("POST "+addresses+"/{name}/setLabels", done)
	b.Google.HandleFunc("GET "+addresses+"/{name}", func(w http.ResponseWriter, r *http.Request) {
		JSON(http.StatusOK, fmt.Sprintf(`{"kind": "compute#address", "name": %q, "region": %q, "selfLink": %q,
			"address": "198.51.100.20", "addressType": "EXTERNAL", "networkTier": "PREMIUM", "status": "RESERVED"}`,
			r.PathValue("name"), r.PathValue("region"), "https://www.googleapis.com"+r.URL.Path))(w, r)
	})
}

// compressed gzips JSON answers for a client that accepts it, as Google does.
func compressed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			next.ServeHTTP(w, r)
			return
		}
		z := &gzipWriter{ResponseWriter: w}
		next.ServeHTTP(z, r)
		if z.zip != nil {
			z.zip.Close()
		}
	})
}

type gzipWriter struct {
	http.ResponseWriter
	began bool
	zip   *gzip.Writer
}

func (z *gzipWriter) WriteHeader(status int) {
	if z.began = true; strings.HasPrefix(z.Header().Get("Content-Type"), "application/json") {
		z.Header().Set("Content-Encoding", "gzip")
		z.zip = gzip.NewWriter(z.ResponseWriter)
	}
	z.ResponseWriter.WriteHeader(status)
}

func (z *gzipWriter) Write(p []byte) (int, error) {
	if !z.began {
		z.WriteHeader(http.StatusOK)
	}
	if z.zip != nil {
		return z.zip.Write(p)
	}
	return z.ResponseWriter.Write(p)
}

// Flush lets a handler stream, as a gRPC server does.
func (z *gzipWriter) Flush() {
	if z.zip != nil {
		_ = z.zip.Flush()
	}
	_ = http.NewResponseController(z.ResponseWriter).Flush()
}
