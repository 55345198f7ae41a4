package dev.arbitro.platform.telegram;

import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.ReplyLinks.Asking;
import dev.arbitro.core.store.ReplyLinks.Form;
import dev.arbitro.core.store.ReplyLinks.Link;
import dev.arbitro.core.store.SettingsStore;
import dev.arbitro.core.store.Stores;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gets a whole reply into a chat, or over an earlier one, and falls back on less where Telegram refuses for good. */
record Outbox(Messenger messenger, ReplyLinks links, SettingsStore settings) {

    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

    /** Returns whether it went out. */
    boolean send(Event.Origin to, Asking asking, Outgoing reply) throws InterruptedException {
        int first;
        try {
            first = reply.photo().isPresent()
                    ? messenger.sendPhoto(
                            to, reply.photo().get(), reply.messages().get(0), reply.markup())
                    : messenger.sendText(to, reply.messages().get(0), reply.markup());
        } catch (Rejection rejection) {
            return fallBack(to, asking, reply, rejection);
        }
        finish(to, asking, first, reply);
        return true;
    }

    private boolean fallBack(Event.Origin to, Asking asking, Outgoing reply, Rejection rejection)
            throws InterruptedException {
        Optional<Long> moved = rejection.movedTo().filter(chat -> chat != to.chat());
        if (moved.isPresent()) {
            Stores.write(() -> settings.move(Event.Origin.chatId(to.chat()), Event.Origin.chatId(moved.get())));
            return send(to.in(moved.get()), asking, reply);
        }
        if (reply.photo().isPresent()) {
            LOG.info("A picture was not taken, so its text goes alone: {}", rejection.getMessage());
            return send(to, asking, reply.withoutPhoto());
        }
        if (to.topic() != 0) {
            // The topic may have been closed or deleted.
            return send(new Event.Origin(to.chat(), 0, to.message(), to.user(), to.language()), asking, reply);
        }
        LOG.warn("A reply was refused, and is dropped: {}", rejection.getMessage());
        return false;
    }

    /** Edits the earlier reply into this one, or else sends this one and deletes the earlier. */
    void replace(Event.Origin to, Link earlier, Asking asking, Outgoing reply) throws InterruptedException {
        int first = earlier.messages().get(0);
        if (reply.digest().equals(earlier.digest())) {
            remember(to, new Link(asking, earlier.messages(), earlier.form(), earlier.digest()));
        } else if (edit(to.chat(), first, earlier.form(), reply)) {
            delete(to.chat(), earlier.messages().subList(1, earlier.messages().size()));
            finish(to, asking, first, reply);
        } else if (send(to, asking, reply)) {
            delete(to.chat(), earlier.messages());
        }
    }

    private boolean edit(long chat, int message, Form earlier, Outgoing reply) throws InterruptedException {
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

    /** Sends what did not fit in the first message. */
    private void finish(Event.Origin to, Asking asking, int first, Outgoing reply) throws InterruptedException {
        List<Integer> sent = new ArrayList<>(List.of(first));
        try {
            for (String html : reply.messages().subList(1, reply.messages().size())) {
                sent.add(messenger.sendText(to, html, null));
            }
        } catch (Rejection rejection) {
            LOG.warn("The rest of a long reply was refused: {}", rejection.getMessage());
        }
        remember(to, new Link(asking, sent, reply.form(), reply.digest()));
    }

    private void remember(Event.Origin to, Link link) {
        Stores.write(() -> links.save(Event.Origin.chatId(to.chat()), link));
    }

    private void delete(long chat, List<Integer> messages) throws InterruptedException {
        for (int message : messages) {
            try {
                messenger.delete(chat, message);
            } catch (Rejection rejection) {
                LOG.info("An outdated reply could not be deleted: {}", rejection.getMessage());
            }
        }
    }
}
