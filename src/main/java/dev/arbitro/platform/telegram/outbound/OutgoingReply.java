package dev.arbitro.platform.telegram.outbound;

import static dev.arbitro.platform.telegram.outbound.OutboundWords.WORDS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.keypad.PickCommand;
import dev.arbitro.core.reply.Attachment;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.StyledLine;
import dev.arbitro.platform.ButtonRows;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.ForceReplyKeyboard;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.ReplyKeyboard;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;

/**
 * A response laid out for Telegram.
 *
 * @param messages HTML; the first is the photo's caption if there is one, and carries the buttons
 * @param forcesReply whether the first asks for an answer
 */
public record OutgoingReply(
        Response response,
        long owner,
        Optional<RenderedReply.Image> photo,
        List<String> messages,
        boolean forcesReply) {

    private static final int MAX_PLACEHOLDER_LENGTH = 64;
    private static final int ROW_WIDTH = 8;
    /** A phone shares a row's width out evenly, and cuts a label that is longer than half of it. */
    private static final int MAX_SHARING_LABEL = 20;

    /** Telegram cannot disable a button. */
    private static final String UNUSABLE = "·";

    /**
     * A message cannot have both buttons and a forced reply. A group hears no plain text without one, and has too few
     * messages to spend two on a question, so there the buttons go. A private chat needs no forced reply.
     */
    public static OutgoingReply of(Response response, long owner, boolean inGroup) {
        boolean forcesReply = response.prompt().isPresent()
                && (inGroup || response.rendered().buttons().isEmpty());
        Response shown = forcesReply ? response.showing(response.rendered().withoutButtons()) : response;
        return laidOut(shown, owner, response.rendered().image(), forcesReply);
    }

    OutgoingReply withoutPhoto() {
        return laidOut(response, owner, Optional.empty(), forcesReply);
    }

    /** As a new message in a group, where no entry is worth an incidental picture, or a second message for its text. */
    OutgoingReply forGroup() {
        boolean dropsPhoto = photo.filter(
                        image -> image.isIncidental() || (response.confirmsChange() && messages.size() > 1))
                .isPresent();
        return dropsPhoto ? withoutPhoto() : this;
    }

    private static OutgoingReply laidOut(
            Response response, long owner, Optional<RenderedReply.Image> photo, boolean forcesReply) {
        RenderedReply rendered = forcesReply ? withHowToStop(response) : withHowToRetry(response);
        int firstLimit =
                photo.isPresent() || rendered.file().isPresent() ? Html.MAX_CAPTION_LENGTH : Html.MAX_TEXT_LENGTH;
        return new OutgoingReply(response, owner, photo, Html.messages(rendered, firstLimit), forcesReply);
    }

    /** A keypad's line follows the hint, and opens it as far as the dialogue has got. */
    private static RenderedReply withHowToStop(Response response) {
        boolean hasKeypad = response.rendered()
                .commandLine()
                .filter(PickCommand::isKeypadLine)
                .isPresent();
        return response.rendered()
                .withNote(StyledLine.of(
                        WORDS.say(hasKeypad ? "dialogue.keypad" : "dialogue.cancel"), response.language()));
    }

    /** The hint ends in the command, which is how a reply to the refusal finds it. */
    private static RenderedReply withHowToRetry(Response response) {
        boolean canRetry = response.kind() == Response.Kind.REFUSAL
                && !response.command().isEmpty()
                && response.rendered().commandLine().isEmpty()
                && response.prompt().isEmpty();
        return canRetry
                ? response.rendered()
                        .withNote(StyledLine.of(
                                WORDS.say("refusal.retry", "/" + response.command()), response.language()))
                : response.rendered();
    }

    ReplyLinks.Form form() {
        if (forcesReply) {
            return ReplyLinks.Form.PROMPT;
        }
        if (file().isPresent()) {
            return ReplyLinks.Form.FILE;
        }
        return photo.isPresent() ? ReplyLinks.Form.PHOTO : ReplyLinks.Form.TEXT;
    }

    Optional<Attachment> file() {
        return response.rendered().file();
    }

    /** Of all that it shows: its buttons, its picture or its file may change while its text stays the same. */
    String digest() {
        CRC32C digest = new CRC32C();
        digest.update((form() + messages.toString() + response.rendered().buttons()).getBytes(UTF_8));
        photo.ifPresent(image -> digest.update(image.png()));
        file().ifPresent(file -> {
            digest.update(file.name().getBytes(UTF_8));
            digest.update(file.content());
        });
        return Long.toHexString(digest.getValue());
    }

    /** The first message's. Those that continue it have none. */
    @Nullable
    ReplyKeyboard markup() {
        return forcesReply ? forceReply(response.prompt().orElseThrow().placeholder()) : buttons();
    }

    /** A forced reply is the only way to get plain text through a group's privacy mode. */
    private static ReplyKeyboard forceReply(String placeholder) {
        return ForceReplyKeyboard.builder()
                .forceReply(true)
                .selective(true)
                .inputFieldPlaceholder(placeholder.isEmpty() ? null : Clip.to(MAX_PLACEHOLDER_LENGTH, placeholder))
                .build();
    }

    @Nullable
    InlineKeyboardMarkup buttons() {
        List<InlineKeyboardRow> rows = response.rendered().buttons().stream()
                .flatMap(row -> ButtonRows.wrap(row, widthOf(row)).stream())
                .map(row -> new InlineKeyboardRow(row.stream().map(this::button).toList()))
                .toList();
        return rows.isEmpty() ? null : new InlineKeyboardMarkup(rows);
    }

    private static int widthOf(List<RenderedReply.Button> row) {
        return row.stream().anyMatch(button -> button.label().length() > MAX_SHARING_LABEL) ? 1 : ROW_WIDTH;
    }

    private InlineKeyboardButton button(RenderedReply.Button button) {
        InlineKeyboardButton key = new InlineKeyboardButton(button.isEnabled() ? button.label() : UNUSABLE);
        key.setCallbackData(ButtonData.of(Long.toString(owner), button).encode());
        return key;
    }
}
