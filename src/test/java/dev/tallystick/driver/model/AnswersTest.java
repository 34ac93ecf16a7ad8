package dev.tallystick.driver.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tallystick.driver.Unreadable;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswersTest {
  private static final List<String> LEGAL = List.of("up", "down");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"actions\":[\"up\"]}",
        "up",
        "**Up**.",
        "```text\nup\n```",
        "{\"move\": \"up\"}",
        "```json\n{\n  \"actions\": [\n    \"up\"\n  ]\n}\n```\nGood luck!",
        "I am at {1,2}, and down is a wall.\r\nAnswer: {\"why\":\"safe\",\"action\":\"up\"}",
        "<think>{\"actions\":[\"down\"]}</think>up",
        "First thought: {\"actions\":[\"down\"]}\nNo, that is a wall.\n```json\n{\"actions\":[\"up\"]}\n```"
      })
  void readsOneChoice(String answer) {
    assertThat(Answers.read(answer, LEGAL)).containsExactly("up");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "up or down",
        "Not up.",
        "up\ndown",
        "{\"actions\":[]}",
        "{\"actions\":[\"up\",3]}",
        "<think>{\"actions\":[\"up\"]}",
        "{\"action\":\"up\",\"move\":\"down\"}",
        "{\"action\":\"up\",\"action\":\"down\"}",
        "{\"actions\":[\"up\"]} or {\"actions\":[\"down\"]}",
        "{\"actions\":[\"up\"]}\n{\"actions\":[\"down\"]}",
        "```json\n{\"actions\":[\"up\"]}\n```\nor\n```json\n{\"actions\":[\"down\"]}\n```",
        "{\"actions\":[\"up\"]}\nNo, rather:\n{'actions':['down']}",
        "{\"actions\":[\"up\"]}\nNo, rather:\n{\"actions\":[\"down\"]"
      })
  void neverGuesses(String answer) {
    assertThatThrownBy(() -> Answers.read(answer, LEGAL)).isInstanceOf(Unreadable.class);
  }
}
