package dev.arbitro.platform.telegram.inbound;

import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.telegram.api.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.telegram.telegrambots.meta.api.objects.CallbackQuery;
import org.telegram.telegrambots.meta.api.objects.MessageEntity;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.User;
import org.telegram.telegrambots.meta.api.objects.inlinequery.InlineQuery;
import org.telegram.telegrambots.meta.api.objects.message.Message;

/** Picks out the updates that are meant for this bot. Other messages and other bots' commands are ignored. */
public final class UpdateReader {

    static final List<String> KINDS = List.of("message", "edited_message", "callback_query", "inline_query");

    private static final Pattern COMMAND = Pattern.compile("/(\\w+)(?:@(\\w+))?");

    private final User self;
    private final Referee referee;

    public UpdateReader(User self, Referee referee) {
        this.self = self;
        this.referee = referee;
    }

    Optional<Event> read(Update update) {
        if (update.hasCallbackQuery()) {
            return pressed(update.getCallbackQuery());
        }
        if (update.hasInlineQuery()) {
            InlineQuery query = update.getInlineQuery();
            long user = query.getFrom().getId();
            Origin origin = new Origin(user, 0, 0, user, languageOf(query.getFrom()), null);
            return Optional.of(new Event.Inline(origin, query.getId(), query.getQuery()));
        }
        if (update.hasEditedMessage()) {
            Message edited = update.getEditedMessage();
            // Reactions also come as edits, and an old message's link to its reply is gone.
            boolean recent = edited.getEditDate() == null
                    || edited.getEditDate() - edited.getDate() < ReplyLinks.KEPT.toSeconds();
            return recent ? said(edited, true) : Optional.empty();
        }
        return update.hasMessage()
                ? moved(update.getMessage()).or(() -> said(update.getMessage(), false))
                : Optional.empty();
    }

    private static Optional<Event> moved(Message message) {
        return Optional.ofNullable(message.getMigrateToChatId())
                .<Event>map(to -> new Event.ChatMigrated(message.getChatId(), to))
                .or(() -> Optional.ofNullable(message.getMigrateFromChatId())
                        .map(from -> new Event.ChatMigrated(from, message.getChatId())));
    }

    private Optional<Event> said(Message message, boolean edited) {
        String written = message.hasText() ? message.getText() : lineOfDocument(message);
        if (written.isEmpty()
                || message.getFrom() == null
                || isOurInlineResult(message)
                || !isForUs(message, written)) {
            return Optional.empty();
        }
        Map<String, String> mentions = new HashMap<>();
        String text = message.hasText() ? withMentionsMarked(message, mentions) : written;
        boolean takesFile = takesFile(text);
        // An anonymous admin or a channel comes with a placeholder for a sender.
        long user = message.getSenderChat() == null
                ? message.getFrom().getId()
                : message.getSenderChat().getId();
        String name = message.getSenderChat() == null
                ? message.getFrom().getFirstName()
                : message.getSenderChat().getTitle();
        Origin origin = new Origin(
                message.getChatId(),
                topicOf(message),
                message.getMessageId(),
                user,
                languageOf(message.getFrom()),
                name);
        return Optional.of(new Event.TextMessage(
                origin,
                // Lines that are pasted for a file are not cut short.
                takesFile ? text : Clip.to(CommandLine.MAX_LINE_LENGTH + 1, text),
                mentions,
                isReplyToUs(message),
                isReplyToUs(message)
                        ? ShownMessage.of(message.getReplyToMessage())
                                .lineForReplyBy(user)
                                .orElse(null)
                        : null,
                edited,
                Objects.requireNonNullElse(message.getEditDate(), message.getDate()),
                takesFile ? fileOf(message).orElse(null) : null));
    }

    /** A document is for us if its caption is a command that takes one, or if it replies to such a command's message. */
    private String lineOfDocument(Message message) {
        String caption = Objects.requireNonNullElse(message.getCaption(), "");
        String line = isReplyToUs(message) && !CommandLine.opensWithSlash(caption)
                ? ShownMessage.of(message.getReplyToMessage())
                        .lineForReplyBy(0)
                        .map(replied -> "/" + CommandLine.of(replied).name() + " " + caption)
                        .orElse("")
                : caption;
        return message.hasDocument() && takesFile(line) ? line : "";
    }

    private boolean takesFile(String line) {
        return CommandLine.opensWithSlash(line)
                && referee.find(CommandLine.of(line).name())
                        .filter(command -> command.usage().has(Usage.Trait.TAKES_FILE))
                        .isPresent();
    }

    private static Optional<Event.File> fileOf(Message message) {
        return Optional.ofNullable(message.getDocument())
                .or(() -> Optional.ofNullable(message.getReplyToMessage()).map(Message::getDocument))
                .map(document ->
                        new Event.File(document.getFileId(), Objects.requireNonNullElse(document.getFileSize(), 0L)));
    }

    private boolean isOurInlineResult(Message message) {
        return message.getViaBot() != null && message.getViaBot().getId().equals(self.getId());
    }

    private boolean isForUs(Message message, String written) {
        boolean alone = message.getChat().isUserChat();
        Matcher command = COMMAND.matcher(Input.of(written).text());
        if (!command.lookingAt()) {
            return alone || isReplyToUs(message);
        }
        if (command.group(2) != null) {
            return command.group(2).equalsIgnoreCase(self.getUserName());
        }
        return alone || isOursOrNearly(command.group(1).toLowerCase(Locale.ROOT));
    }

    private boolean isReplyToUs(Message message) {
        Message quoted = message.getReplyToMessage();
        return quoted != null
                && quoted.getFrom() != null
                && quoted.getFrom().getId().equals(self.getId());
    }

    /** In a group, a bare command that is nothing like ours is another bot's. */
    private boolean isOursOrNearly(String name) {
        return referee.find(name).isPresent()
                || Dialogue.isCancelledBy(name)
                || referee.listed().stream()
                        .anyMatch(usage -> usage.name().length() > 5 && Spelling.distance(name, usage.name()) == 1);
    }

    /** A user without a @name is mentioned by their display name, spaces and all; that becomes one word. */
    private static String withMentionsMarked(Message message, Map<String, String> names) {
        StringBuilder text = new StringBuilder(message.getText());
        List<MessageEntity> entities = new ArrayList<>(Objects.requireNonNullElse(message.getEntities(), List.of()));
        entities.sort(Comparator.comparing(MessageEntity::getOffset).reversed());
        for (MessageEntity entity : entities) {
            if (entity.getType().equals("text_mention")) {
                String id = entity.getUser().getId().toString();
                int end = entity.getOffset() + entity.getLength();
                names.put(id, Clip.to(64, text.substring(entity.getOffset(), end)));
                text.replace(entity.getOffset(), end, "<@" + id + ">");
            }
        }
        return text.toString();
    }

    private static Optional<Event> pressed(CallbackQuery press) {
        if (press.getMessage() == null) {
            return Optional.empty();
        }
        // A deleted message comes without its content, and the press is then answered as stale.
        Optional<Message> shown =
                press.getMessage() instanceof Message message ? Optional.of(message) : Optional.empty();
        String data = Objects.requireNonNullElse(press.getData(), "");
        Origin origin = new Origin(
                press.getMessage().getChatId(),
                shown.map(UpdateReader::topicOf).orElse(0),
                press.getMessage().getMessageId(),
                press.getFrom().getId(),
                languageOf(press.getFrom()),
                press.getFrom().getFirstName());
        return Optional.of(new Event.ButtonPress(
                origin,
                press.getId(),
                data,
                shown.map(message -> ShownMessage.of(message).lineForPress(data))
                        .orElse(""),
                shown.filter(Message::hasPhoto).isPresent(),
                press.getId(),
                shown.flatMap(message -> ShownMessage.of(message).labelOf(data)).orElse(null)));
    }

    /** Outside a forum the same field names a thread of replies, which is no place to send to. */
    private static int topicOf(Message message) {
        return message.isTopicMessage() ? Objects.requireNonNullElse(message.getMessageThreadId(), 0) : 0;
    }

    private static Language languageOf(User user) {
        return Optional.ofNullable(user.getLanguageCode()).flatMap(Language::of).orElse(Language.EN);
    }
}
