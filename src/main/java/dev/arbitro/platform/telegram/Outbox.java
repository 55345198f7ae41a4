package dev.arbitro.platform.telegram;

import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.ReplyLinks.Asking;
import dev.arbitro.core.store.ReplyLinks.Form;
import dev.arbitro.core.store.ReplyLinks.Link;
import dev.arbitro.core.store.SettingsStore;
import dev.arbitro.core.store.Stores;
import dev.arbitro.platform.telegram.TelegramApi.Patience;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gets a whole reply into a chat, or over an earlier one, and falls back on less where Telegram refuses for good. */
record Outbox(Messenger messenger, ReplyLinks links, SettingsStore settings) {

    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

    /** About half a minute of them. */
    private static final int PHOTO_ROUNDS = 8;

    void send(Event.Origin to, Asking asking, Outgoing reply) {
        post(to, reply).ifPresent(posted -> finish(posted.to(), asking, List.of(posted.message()), posted.reply()));
    }

    /** Makes the earlier reply into this one: by finishing it, by an edit, or else by sending anew and deleting it. */
    void replace(Event.Origin to, Link earlier, Asking asking, Outgoing reply) {
        List<Integer> messages = earlier.messages();
        if (reply.digest().equals(earlier.digest())) {
            finish(to, asking, messages, reply);
        } else if (edit(to.chat(), messages.get(0), earlier.form(), reply)) {
            delete(to.chat(), messages.subList(1, messages.size()));
            finish(to, asking, messages.subList(0, 1), reply);
        } else {
            post(to, reply).ifPresent(posted -> {
                finish(posted.to(), asking, List.of(posted.message()), posted.reply());
                delete(to.chat(), messages);
            });
        }
    }

    void moveSettings(long group, long supergroup) {
        Stores.write(() -> settings.move(Event.Origin.chatId(group), Event.Origin.chatId(supergroup)));
    }

    /** A reply's first message, and where and in what form it went out in the end. */
    private record Posted(Event.Origin to, Outgoing reply, int message) {}

    private Optional<Posted> post(Event.Origin to, Outgoing reply) {
        try {
            return Optional.of(
                    reply.photo().isPresent() ? postPhoto(to, reply) : postText(to, reply, Patience.LASTING));
        } catch (Rejection rejection) {
            return fallBack(to, reply, rejection);
        }
    }

    /** If the text goes through where the picture does not, it goes alone. If neither does, Telegram is down. */
    private Posted postPhoto(Event.Origin to, Outgoing reply) throws Rejection {
        for (int round = 1; ; round++) {
            try {
                return new Posted(
                        to,
                        reply,
                        messenger.sendPhoto(
                                to,
                                reply.photo().orElseThrow(),
                                reply.messages().get(0),
                                reply.markup()));
            } catch (Rejection rejection) {
                if (!rejection.isPassing() || round == PHOTO_ROUNDS) {
                    throw rejection;
                }
            }
            try {
                return postText(to, reply.withoutPhoto(), Patience.NONE);
            } catch (Rejection rejection) {
                LOG.debug("Text fails too: {}", rejection.getMessage());
            }
        }
    }

    private Posted postText(Event.Origin to, Outgoing reply, Patience patience) throws Rejection {
        return new Posted(to, reply, messenger.sendText(to, reply.messages().get(0), reply.markup(), patience));
    }

    private Optional<Posted> fallBack(Event.Origin to, Outgoing reply, Rejection rejection) {
        Optional<Long> moved = rejection.movedTo().filter(chat -> chat != to.chat());
        if (moved.isPresent()) {
            moveSettings(to.chat(), moved.get());
            return post(to.movedTo(moved.get()), reply);
        }
        if (reply.photo().isPresent()) {
            LOG.info("A picture was not taken, so its text goes alone: {}", rejection.getMessage());
            return post(to, reply.withoutPhoto());
        }
        if (to.topic() != 0) {
            // The topic may have been closed or deleted.
            return post(to.outsideTopic(), reply);
        }
        LOG.warn("A reply was refused, and is dropped: {}", rejection.getMessage());
        return Optional.empty();
    }

    private boolean edit(long chat, int message, Form earlier, Outgoing reply) {
        // A text can gain a photo, but a photo cannot lose it, and a prompt can be neither edited nor edited in.
        if (earlier == Form.PROMPT
                || reply.form() == Form.PROMPT
                || (earlier == Form.PHOTO && reply.photo().isEmpty())) {
            return false;
        }
        try {
            if (reply.photo().isPresent()) {
                messenger.editPhoto(
                        chat, message, reply.photo().get(), reply.messages().get(0), reply.buttons());
            } else {
                messenger.editText(chat, message, reply.messages().get(0), reply.buttons());
            }
            return true;
        } catch (Rejection rejection) {
            return rejection.isUnchanged();
        }
    }

    /** Sends the messages that are still missing, and notes each as it goes, so that a restart repeats none. */
    private void finish(Event.Origin to, Asking asking, List<Integer> alreadySent, Outgoing reply) {
        List<Integer> sent = new ArrayList<>(alreadySent);
        try {
            while (true) {
                Link link = new Link(asking, List.copyOf(sent), reply.form(), reply.digest());
                Stores.write(() -> links.save(Event.Origin.chatId(to.chat()), link));
                if (sent.size() >= reply.messages().size()) {
                    return;
                }
                sent.add(messenger.sendText(to, reply.messages().get(sent.size()), null, Patience.LASTING));
            }
        } catch (Rejection rejection) {
            LOG.warn("The rest of a long reply was refused: {}", rejection.getMessage());
        }
    }

    private void delete(long chat, List<Integer> messages) {
        for (int message : messages) {
            try {
                messenger.delete(chat, message);
            } catch (Rejection rejection) {
                LOG.info("An outdated reply could not be deleted: {}", rejection.getMessage());
            }
        }
    }
}
