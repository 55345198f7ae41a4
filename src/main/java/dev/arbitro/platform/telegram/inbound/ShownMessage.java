package dev.arbitro.platform.telegram.inbound;

import dev.arbitro.core.Fix;
import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.keypad.PickCommand;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.telegram.telegrambots.meta.api.objects.message.Message;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;

/** One of the bot's own messages, as it comes back with a press or a reply. */
record ShownMessage(String text, List<InlineKeyboardButton> buttons) {
    /** A ruling ends in its line, after a gap. A refusal ends in its bare command. */
    private static final Pattern LAST_LINE = Pattern.compile("(?:\\n\\n(/.+)| (/[a-z]+))\\z");

    static ShownMessage of(Message message) {
        return new ShownMessage(
                message.hasText() ? message.getText() : Objects.requireNonNullElse(message.getCaption(), ""),
                Stream.ofNullable(message.getReplyMarkup())
                        .flatMap(markup -> markup.getKeyboard().stream())
                        .flatMap(List::stream)
                        .toList());
    }

    /** Anyone may correct a ruling, but only its owner may type at a keypad. */
    Optional<String> lineForReplyBy(long user) {
        return LAST_LINE
                .matcher(text)
                .results()
                .findFirst()
                .map(line -> line.group(line.group(1) == null ? 2 : 1))
                .filter(line -> !PickCommand.isKeypadLine(line) || isOwnedBy(user));
    }

    String lineForPress(String data) {
        return ButtonData.decode(data)
                .flatMap(button -> Fix.lineOfButton(button.change(), text))
                .orElse(text.substring(text.lastIndexOf('\n') + 1));
    }

    Optional<String> labelOf(String data) {
        return buttons.stream()
                .filter(button -> data.equals(button.getCallbackData()))
                .map(InlineKeyboardButton::getText)
                .findAny();
    }

    private boolean isOwnedBy(long user) {
        return buttons.stream()
                .flatMap(button -> Stream.ofNullable(button.getCallbackData()))
                .flatMap(data -> ButtonData.decode(data).stream())
                .anyMatch(button -> button.owner().equals(Long.toString(user)));
    }
}
