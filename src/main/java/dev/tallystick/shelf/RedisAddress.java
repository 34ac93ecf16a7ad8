package dev.tallystick.shelf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tallystick.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;

/** Where a Redis or Valkey server is, and how to be let in. Its text never holds the password. */
public final class RedisAddress {
  private static final int USUAL_PORT = 6379;
  private static final int HIGHEST_PORT = 65_535;

  /**
   * Not {@link URI}, which refuses the underscore in a container's name and quotes what it refuses.
   */
  private static final Pattern FORM =
      Pattern.compile(
          "(?i:redis(?<tls>s)?)://(?:(?<user>[^:]*):(?<password>.*)@)?"
              + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?<port>\\d{1,5}))?(?:/(?<database>\\d{1,5})?)?");

  private final HostAndPort server;
  private final boolean tls;
  private final int database;
  private final @Nullable String user;
  private final @Nullable String password;
  private final @Nullable SSLSocketFactory sockets;

  private RedisAddress(Matcher url, @Nullable Path authorities) {
    int port = url.group("port") == null ? USUAL_PORT : Integer.parseInt(url.group("port"));
    if (port < 1 || port > HIGHEST_PORT) {
      throw bad("The shelf's port must be from 1 to 65535.");
    }
    server = new HostAndPort(url.group("host"), port);
    tls = url.group("tls") != null;
    database = Integer.parseInt(requireNonNullElse(url.group("database"), "0"));
    user = decoded(url.group("user"));
    password = decoded(url.group("password"));
    if (authorities != null && !tls) {
      throw bad("A certificate authority is only used with TLS. Begin the address with rediss://.");
    }
    sockets = authorities == null ? null : trusting(authorities);
  }

  /**
   * Reads an address. A refusal never quotes it.
   *
   * @param authorities PEM certificates to trust in place of Java's own
   */
  public static RedisAddress read(String url, @Nullable Path authorities) {
    Matcher parts = FORM.matcher(url.strip());
    if (!parts.matches()) {
      throw bad(
          "Write a shared shelf as redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or with rediss:// for TLS.");
    }
    return new RedisAddress(parts, authorities);
  }

  private static @Nullable String decoded(@Nullable String part) {
    if (part == null || part.isEmpty()) {
      return null;
    }
    try {
      // A plus is a space only in a form.
      return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      throw bad("Write a % in the shelf's user or password as %25.");
    }
  }

  private static SSLSocketFactory trusting(Path authorities) {
    try (InputStream pem = Files.newInputStream(authorities)) {
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null, null);
      for (Certificate authority :
          CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        trusted.setCertificateEntry("authority-" + trusted.size(), authority);
      }
      if (trusted.size() == 0) {
        throw bad(authorities + " is empty. Give the authority's certificate as PEM.");
      }
      var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(trusted);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context.getSocketFactory();
    } catch (IOException | GeneralSecurityException failure) {
      throw bad(
          "No certificate can be read from %s (%s). Give the authority's certificate as PEM."
              .formatted(authorities, failure.getClass().getSimpleName()));
    }
  }

  private static Refusal bad(String sentence) {
    return Refusal.Kind.BAD_INPUT.because("bad_shelf", sentence);
  }

  HostAndPort server() {
    return server;
  }

  // Jedis's newer SslOptions takes a key store file, and no PEM.
  @SuppressWarnings("deprecation")
  JedisClientConfig client(Duration patience) {
    var checkHostName = new SSLParameters();
    checkHostName.setEndpointIdentificationAlgorithm("HTTPS");
    return DefaultJedisClientConfig.builder()
        .serverDefaultProtocol()
        .timeoutMillis(Math.toIntExact(patience.toMillis()))
        .user(user)
        .password(password)
        .database(database)
        .ssl(tls)
        .sslSocketFactory(sockets)
        .sslParameters(checkHostName)
        .build();
  }

  /** A server's error can quote the command that it was sent. */
  String withoutPassword(String text) {
    return password == null ? text : text.replace(password, "***");
  }

  @Override
  public String toString() {
    return (tls ? "rediss://" : "redis://") + server + "/" + database;
  }
}
