package dev.arbitro.platform;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.reply.Attachment;
import dev.arbitro.core.reply.RenderedReply;
import java.util.Optional;
import java.util.concurrent.Semaphore;

/**
 * Limits the bytes of the pictures that wait to be sent, so that a stalled platform cannot fill the heap. A reply's text
 * is complete without its picture, so beyond the limit the text goes alone.
 */
public final class PictureBudget {

    /** For one platform. The libraries hold up to two more copies of a picture while they upload it. */
    public static final int STANDARD_BYTES = 6 << 20;

    private final Semaphore freeBytes;

    public PictureBudget(int bytes) {
        this.freeBytes = new Semaphore(bytes);
    }

    /** Keep only the reservation's response: a reference to the original would keep a dropped picture in memory. */
    public Reservation reserve(Response response) {
        Optional<Attachment> file = response.rendered().file();
        int bytes = file.map(Attachment::content)
                .or(() -> response.rendered().image().map(RenderedReply.Image::png))
                .map(content -> content.length)
                .orElse(0);
        if (freeBytes.tryAcquire(bytes)) {
            return new Reservation(response, bytes);
        }
        // A reply is nothing without its file.
        return new Reservation(file.isPresent() ? Response.busy(response.language()) : response.withoutImage(), 0);
    }

    /** A response whose picture, if it still has one, counts against the budget until this is closed. */
    public final class Reservation implements AutoCloseable {

        private final Response response;
        private final int bytes;

        private Reservation(Response response, int bytes) {
            this.response = response;
            this.bytes = bytes;
        }

        public Response response() {
            return response;
        }

        @Override
        public void close() {
            freeBytes.release(bytes);
        }
    }
}
