package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.ReplyLinks.Form;
import dev.arbitro.core.store.ReplyLinks.Link;
import dev.arbitro.core.store.ReplyLinks.SourceMessage;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi.RetryPolicy;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends a whole reply, or replaces an earlier one. If Telegram refuses its picture or its topic, it is sent without. A
 * file never leaves its topic.
 */
public final class ReplySender {

    private static final Logger LOG = LoggerFactory.getLogger(ReplySender.class);

    /** How often a picture and then its text are tried before the picture is given up: about half a minute in all. */
    private static final int PHOTO_ROUNDS = 8;

    private final MessageCalls messageCalls;
    private final ReplyLinks links;
    private final ChatMoves moves;
    private final Prompts prompts;

    public ReplySender(MessageCalls messageCalls, ReplyLinks links, ChatMoves moves, Prompts prompts) {
        this.messageCalls = messageCalls;
        this.links = links;
        this.moves = moves;
        this.prompts = prompts;
    }

    void send(Addressed reply) {
        OutgoingReply laidOut = reply.to().isInGroup() ? reply.laidOut().forGroup() : reply.laidOut();
        post(reply.to(), laidOut)
                .ifPresent(posted -> finish(posted.to(), reply.source(), List.of(posted.message()), posted.reply()));
    }

    /** Confirms several entries in one message. It can quote only the last, so the others get a reaction. */
    void sendShared(List<Addressed> confirmations) {
        Addressed last = confirmations.get(confirmations.size() - 1);
        Response shared = SharedConfirmation.of(
                confirmations.stream().map(Addressed::response).toList());
        post(last.to(), OutgoingReply.of(shared, last.to().user(), true).forGroup())
                .ifPresent(posted -> {
                    // The message is no one entry's reply, so that an edit of an entry leaves it alone.
                    finish(
                            posted.to(),
                            SourceMessage.unread(posted.message()),
                            List.of(posted.message()),
                            posted.reply());
                    for (Addressed entry : confirmations) {
                        BestEffort.write(() ->
                                links.save(Origin.chatId(entry.to().chat()), Link.withoutOwnReply(entry.source())));
                    }
                    for (Addressed entry : confirmations.subList(0, confirmations.size() - 1)) {
                        messageCalls.react(entry.to());
                        prompts.afterReply(entry.to(), posted.reply(), posted.message());
                    }
                });
    }

    /** Makes the earlier reply into this one: by finishing it, by an edit, or else by sending anew and deleting it. */
    public void replace(Origin to, Link earlier, SourceMessage source, OutgoingReply reply) {
        List<Integer> messages = earlier.messages();
        if (reply.digest().equals(earlier.digest())) {
            finish(to, source, messages, reply);
        } else if (edit(to.chat(), messages.get(0), earlier.form(), reply)) {
            delete(to.chat(), messages.subList(1, messages.size()));
            finish(to, source, messages.subList(0, 1), reply);
        } else {
            post(to, reply).ifPresent(posted -> {
                finish(posted.to(), source, List.of(posted.message()), posted.reply());
                delete(to.chat(), messages);
            });
        }
    }

    /** A reply's first message, and where and in what form it went out in the end. */
    private record Posted(Origin to, OutgoingReply reply, int message) {}

    private Optional<Posted> post(Origin to, OutgoingReply reply) {
        try {
            return Optional.of(
                    reply.photo().isPresent() ? postPhoto(to, reply) : post(to, reply, RetryPolicy.FOR_A_DAY));
        } catch (TelegramCallException failure) {
            return fallBack(to, reply, failure);
        }
    }

    /** If the text goes through where the picture does not, it goes alone. If neither does, Telegram is down. */
    private Posted postPhoto(Origin to, OutgoingReply reply) throws TelegramCallException {
        for (int round = 1; ; round++) {
            try {
                return post(to, reply, RetryPolicy.NONE);
            } catch (TelegramCallException failure) {
                if (!failure.isTransient() || round == PHOTO_ROUNDS) {
                    throw failure;
                }
            }
            try {
                return post(to, reply.withoutPhoto(), RetryPolicy.NONE);
            } catch (TelegramCallException failure) {
                LOG.debug("Text fails too: {}", failure.getMessage());
            }
        }
    }

    private Posted post(Origin to, OutgoingReply reply, RetryPolicy retryPolicy) throws TelegramCallException {
        return new Posted(to, reply, messageCalls.sendFirst(to, reply, retryPolicy));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The move has an event of its own, which waits for it.
    private Optional<Posted> fallBack(Origin to, OutgoingReply reply, TelegramCallException failure) {
        Optional<Long> moved = failure.movedTo().filter(chat -> chat != to.chat());
        if (moved.isPresent()) {
            moves.move(to.chat(), moved.get());
            return post(to.movedTo(moved.get()), reply);
        }
        if (reply.photo().isPresent()) {
            LOG.info("A picture was refused, so only its text is sent: {}", failure.getMessage());
            return post(to, reply.withoutPhoto());
        }
        if (reply.file().isPresent()) {
            LOG.info("A file was refused: {}", failure.getMessage());
            return post(
                    to,
                    OutgoingReply.of(Response.fileUnsent(reply.response().language()), reply.owner(), to.isInGroup()));
        }
        if (to.topic() != 0) {
            // The topic may have been closed or deleted.
            return post(to.outsideTopic(), reply);
        }
        LOG.warn("A reply was refused, and is dropped: {}", failure.getMessage());
        return Optional.empty();
    }

    private boolean edit(long chat, int message, Form earlier, OutgoingReply reply) {
        // A text can gain a photo, but a photo cannot lose it. A prompt or a file can be neither edited nor edited in.
        boolean isFixed = Stream.of(earlier, reply.form()).anyMatch(form -> form == Form.PROMPT || form == Form.FILE);
        if (isFixed || (earlier == Form.PHOTO && reply.photo().isEmpty())) {
            return false;
        }
        try {
            messageCalls.edit(chat, message, reply);
            return true;
        } catch (TelegramCallException failure) {
            return failure.isUnchanged();
        }
    }

    /** Sends the messages that are still missing, and notes each as it goes, so that a restart repeats none. */
    private void finish(Origin to, SourceMessage source, List<Integer> alreadySent, OutgoingReply reply) {
        List<Integer> sent = new ArrayList<>(alreadySent);
        try {
            while (true) {
                Link link = new Link(source, List.copyOf(sent), reply.form(), reply.digest());
                BestEffort.write(() -> links.save(Origin.chatId(to.chat()), link));
                int next = sent.size();
                if (next >= reply.messages().size()) {
                    break;
                }
                sent.add(messageCalls.sendText(to, reply.messages().get(next), null, RetryPolicy.FOR_A_DAY));
            }
        } catch (TelegramCallException failure) {
            LOG.warn("The rest of a long reply was refused: {}", failure.getMessage());
        }
        prompts.afterReply(to, reply, sent.get(0));
    }

    private void delete(long chat, List<Integer> messages) {
        messages.forEach(message -> messageCalls.delete(chat, message));
    }
}
