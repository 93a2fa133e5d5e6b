package proxy

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

// echoUntilTold echoes messages. "fail" makes it fail, and "stop" end the call.
func echoUntilTold(_ any, stream grpc.ServerStream) error {
	md, _ := metadata.FromIncomingContext(stream.Context())
	stream.SetTrailer(metadata.MD{"echo-bin": md["token-bin"], "agent": md["user-agent"]})
	for {
		var m wrapperspb.StringValue
		switch err := stream.RecvMsg(&m); {
		case errors.Is(err, io.EOF), m.Value == "stop":
			return nil
		case err != nil:
			return err
		case m.Value == "fail":
			return must(status.New(codes.PermissionDenied, "no: 100% é").WithDetails(&errdetails.ErrorInfo{Reason: "IAM_PERMISSION_DENIED"})).Err()
		}
		if err := stream.SendMsg(&m); err != nil {
			return err
		}
	}
}

func TestGRPCIsTheSameAsDirectly(t *testing.T) {
	t.Run("by CONNECT", func(t *testing.T) {
		proxy := startTestProxy(t)
		compareGRPC(t, proxy, dialer{upstream: always(proxy.url)}.dial)
	})
	t.Run("fronted", func(t *testing.T) {
		proxy := startTestProxy(t)
		compareGRPC(t, proxy, proxy.dialFronted)
	})
}

func compareGRPC(t *testing.T, proxy *testProxy, throughProxy func(context.Context, string) (net.Conn, error)) {
	l := listenLoopback(t)
	server := grpc.NewServer(grpc.Creds(credentials.NewServerTLSFromCert(must(publicCA.Issue(loopback)))), grpc.UnknownServiceHandler(echoUntilTold))
	go func() { _ = server.Serve(l) }()
	defer server.Stop()
	dial := func(ca *CA, d func(context.Context, string) (net.Conn, error)) *grpc.ClientConn {
		conn := must(grpc.NewClient(l.Addr().String(), grpc.WithContextDialer(d), grpc.WithTransportCredentials(credentials.NewTLS(&tls.Config{RootCAs: poolOf(ca)}))))
		t.Cleanup(func() { conn.Close() })
		return conn
	}
	directly, proxied := dial(publicCA, dialer{}.dial), dial(proxyCA, throughProxy)

	// Each message waits for the echo of the last, which shows that both ways stream.
	converse := func(conn *grpc.ClientConn, script string) (heard []string) {
		ctx, cancel := context.WithTimeout(metadata.AppendToOutgoingContext(t.Context(), "token-bin", "\x00\xff"), testTimeout)
		defer cancel()
		var m wrapperspb.StringValue
		if word, ok := strings.CutPrefix(script, "unary "); ok {
			var trailer metadata.MD
			err := conn.Invoke(ctx, "/test.Echo/Say", wrapperspb.String(word), &m, grpc.Trailer(&trailer))
			return []string{m.Value, fmt.Sprint(err, status.Convert(err).Details(), trailer)}
		}
		stream := must(conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, "/test.Echo/Chat"))
		for word := range strings.FieldsSeq(script) {
			switch word {
			case "close":
				_ = stream.CloseSend()
			case "cancel":
				cancel()
			default:
				_ = stream.SendMsg(wrapperspb.String(word))
			}
			if err := stream.RecvMsg(&m); err != nil {
				return append(heard, fmt.Sprint(err, status.Convert(err).Details(), stream.Trailer()))
			}
			heard = append(heard, m.Value)
		}
		return heard
	}
	// This stream stays open on the same connection while the others end in every way.
	bystander := must(proxied.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, "/test.Echo/Chat"))
	for script, wantStatus := range map[string]string{
		"unary a": "0", "unary fail": "7", "a b close": "0", "a stop": "0", "a b fail": "7", "fail": "7", "a cancel": "",
	} {
		t.Run(script, func(t *testing.T) {
			if diff := cmp.Diff(converse(directly, script), converse(proxied, script)); diff != "" {
				t.Errorf("-directly +proxied:\n%s", diff)
			}
			x := await(t, proxy.seen)
			both := func(name string) string { return x.Response.Header.Get(name) + x.Response.Trailer.Get(name) }
			if both("Grpc-Status") != wantStatus || (both("Grpc-Status-Details-Bin") != "") != (wantStatus == "7") || x.Fault != "" {
				t.Errorf("observed %+v", x)
			}
			var echo wrapperspb.StringValue
			if err := errors.Join(bystander.SendMsg(wrapperspb.String("after "+script)), bystander.RecvMsg(&echo)); err != nil || echo.Value != "after "+script {
				t.Errorf("another stream got %q, %v", echo.Value, err)
			}
		})
	}
}
