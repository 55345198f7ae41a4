package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.reply.Attachment;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.StyledLine;
import dev.arbitro.platform.ButtonRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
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
 * @param forcedReply the index of the message that asks for an answer, if one does
 */
public record OutgoingReply(
        Response response,
        long owner,
        Optional<RenderedReply.Image> photo,
        List<String> messages,
        OptionalInt forcedReply) {

    private static final Bundle WORDS = Bundle.of(OutgoingReply.class, "messages");
    private static final int MAX_PLACEHOLDER_LENGTH = 64;
    private static final int ROW_WIDTH = 8;

    /** Telegram cannot disable a button. */
    private static final String UNUSABLE = "·";

    /** A message cannot have both buttons and a forced reply. A private chat gets plain text without one. */
    public static OutgoingReply of(Response response, long owner, boolean inGroup) {
        boolean forcesReply = response.prompt().isPresent()
                && (inGroup || response.rendered().buttons().isEmpty());
        return laidOut(response, owner, response.rendered().image(), forcesReply);
    }

    OutgoingReply withoutPhoto() {
        return laidOut(response, owner, Optional.empty(), forcedReply.isPresent());
    }

    private static OutgoingReply laidOut(
            Response response, long owner, Optional<RenderedReply.Image> photo, boolean forcesReply) {
        RenderedReply rendered = withHowToRetry(response);
        int firstLimit =
                photo.isPresent() || rendered.file().isPresent() ? Html.MAX_CAPTION_LENGTH : Html.MAX_TEXT_LENGTH;
        if (!forcesReply) {
            return new OutgoingReply(response, owner, photo, Html.messages(rendered, firstLimit), OptionalInt.empty());
        }
        if (rendered.buttons().isEmpty()) {
            List<String> messages = Html.messages(
                    rendered.withNote(StyledLine.of(WORDS.say("dialogue.cancel"), response.language())), firstLimit);
            return new OutgoingReply(response, owner, photo, messages, OptionalInt.of(0));
        }
        List<String> messages = new ArrayList<>(Html.messages(rendered, firstLimit));
        messages.add(Html.of(List.of(StyledLine.of(WORDS.say("dialogue.reply"), response.language()))));
        return new OutgoingReply(response, owner, photo, List.copyOf(messages), OptionalInt.of(messages.size() - 1));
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
        if (isForcedReply(0)) {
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

    /** The buttons count too: a scoreboard gets new ones with each entry, even if its text stays the same. */
    String digest() {
        String changes = response.rendered().buttons().stream()
                .flatMap(List::stream)
                .map(RenderedReply.Button::change)
                .collect(Collectors.joining(" "));
        return Checksum.of(form() + messages.toString() + changes);
    }

    @Nullable
    ReplyKeyboard markupOf(int message) {
        if (isForcedReply(message)) {
            return forceReply(response.prompt().orElseThrow().placeholder());
        }
        return message == 0 ? buttons() : null;
    }

    private boolean isForcedReply(int message) {
        return forcedReply.equals(OptionalInt.of(message));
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
                .flatMap(row -> ButtonRows.wrap(row, ROW_WIDTH).stream())
                .map(row -> new InlineKeyboardRow(row.stream().map(this::button).toList()))
                .toList();
        return rows.isEmpty() ? null : new InlineKeyboardMarkup(rows);
    }

    private InlineKeyboardButton button(RenderedReply.Button button) {
        InlineKeyboardButton key = new InlineKeyboardButton(button.isEnabled() ? button.label() : UNUSABLE);
        key.setCallbackData(ButtonData.of(Long.toString(owner), button).encode());
        return key;
    }
}
