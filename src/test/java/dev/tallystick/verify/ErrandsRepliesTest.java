package dev.tallystick.verify;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tallystick.signing.Json;
import dev.tallystick.testing.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrandsRepliesTest {
  @TempDir Path folder;

  private Ran verify(ObjectNode reply) throws IOException {
    Path saved = Files.writeString(folder.resolve("reply.json"), Json.pretty(reply));
    return Ran.tallystick("verify", "--keys", Vectors.JWKS, saved.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "post,name,Ada,'\"Ada\" in private-slot'",
    "declaration,close,2026-12-26T00:03:00Z,to 2026-12-26T00:03:00Z",
    "deal,game,dusk-0a1b2c,dusk-0a1b2c",
    "verdict,winner,hounds,caught by Ada",
    "verdict-supplied,source,supplied,record supplied"
  })
  void aReplyMustAgreeWithItsStatement(String vector, String member, String value, String line)
      throws IOException {
    ObjectNode reply = Json.object().put("receipt", Vectors.text("valid-" + vector + ".jws"));
    Ran honest = verify(reply.put(member, value));
    assertThat(honest.exit()).isZero();
    assertThat(honest.out()).contains(line);
    Ran edited = verify(reply.put(member, "other"));
    assertThat(edited.exit()).isEqualTo(1);
    assertThat(edited.out()).contains("differs from its receipt in: " + member);
  }

  @Test
  void aSavedGameHasItsVerdictCheckedToo() throws IOException {
    ObjectNode game = Json.object().put("receipt", Vectors.text("valid-declaration.jws"));
    game.putObject("verdict").put("receipt", Vectors.text("verdict-changed-winner.jws"));
    Ran ran = verify(game);
    assertThat(ran.exit()).isEqualTo(1);
    assertThat(ran.out()).hasLineCount(2).contains("other findings");
  }
}
