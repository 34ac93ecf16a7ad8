package dev.tallystick.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;

/** Just enough socket.io over a WebSocket, as cheap for the driver as {@link Connection} is. */
final class SocketIo implements Closeable {
  private static final int TEXT_FRAME = 0x81;
  private static final int MASKED = 0x80;
  private static final int TWO_BYTE_LENGTH = 126;
  private static final String PING = "2";
  private static final String PONG = "3";

  private final Socket socket;
  private final DataInputStream in;
  private final String eventPrefix;

  SocketIo(URI origin, String namespace) throws IOException {
    socket = Connection.open(origin);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    eventPrefix = "42/" + namespace + ",";
    upgrade(origin);
    await("0{");
    send("40/" + namespace + ",");
    await("40/" + namespace + ",");
  }

  private void upgrade(URI origin) throws IOException {
    String request =
        """
        GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r
        Host: %s\r
        Connection: Upgrade\r
        Upgrade: websocket\r
        Sec-WebSocket-Version: 13\r
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
        \r
        """
            .formatted(origin.getAuthority());
    socket.getOutputStream().write(request.getBytes(UTF_8));
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readUnsignedByte());
    }
    if (head.indexOf("HTTP/1.1 101") != 0) {
      throw new IOException("The WebSocket was refused: " + head);
    }
  }

  /** Emits an event, and gives the next one of that name as a JSON array. */
  String exchange(String event, String arguments) throws IOException {
    String start = eventPrefix + "[\"" + event + "\",";
    send(start + arguments + "]");
    return await(start).substring(eventPrefix.length());
  }

  /** The mask is all zeros, which leaves the text as it is. */
  private void send(String message) throws IOException {
    byte[] text = message.getBytes(UTF_8);
    ByteBuffer frame = ByteBuffer.allocate(text.length + 8).put((byte) TEXT_FRAME);
    if (text.length < TWO_BYTE_LENGTH) {
      frame.put((byte) (MASKED | text.length));
    } else {
      frame.put((byte) (MASKED | TWO_BYTE_LENGTH)).putShort((short) text.length);
    }
    frame.putInt(0).put(text);
    socket.getOutputStream().write(frame.array(), 0, frame.position());
  }

  private String await(String start) throws IOException {
    while (true) {
      int kind = in.readUnsignedByte();
      int length = in.readUnsignedByte();
      if (kind != TEXT_FRAME || length > TWO_BYTE_LENGTH) {
        throw new IOException("The server sent a frame that is not a short text: " + kind);
      }
      byte[] text = new byte[length == TWO_BYTE_LENGTH ? in.readUnsignedShort() : length];
      in.readFully(text);
      String message = new String(text, UTF_8);
      if (message.startsWith(start)) {
        return message;
      }
      if (message.equals(PING)) {
        send(PONG);
      }
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
