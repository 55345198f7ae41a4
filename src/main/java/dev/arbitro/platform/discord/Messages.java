package dev.arbitro.platform.discord;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Clip;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;

/** A response as one Discord message, in which nothing pings. */
final class Messages {

    private static final int GREEN = 0x1F8B5F;
    private static final int RED = 0xC8202A;
    private static final int GOLD = 0xFFCB47;

    private Messages() {}

    static MessageCreateData of(Response response, String owner, boolean withPicture) {
        Optional<RenderedReply.Image> image = response.rendered().image().filter(unused -> withPicture);
        MessageCreateBuilder message = new MessageCreateBuilder()
                // The title is plain text, since a user who has switched link previews off sees no embed.
                .setContent(Markdown.within(
                        Message.MAX_CONTENT_LENGTH, response.rendered().title()))
                .setEmbeds(Embeds.of(response.rendered(), colorOf(response), image.isPresent()))
                .setComponents(MessageComponents.of(response, owner))
                .setAllowedMentions(List.of())
                .mentionRepliedUser(false);
        image.ifPresent(picture -> message.setFiles(FileUpload.fromData(picture.png(), Embeds.PICTURE)
                .setDescription(Clip.to(FileUpload.MAX_DESCRIPTION_LENGTH, picture.altText()))));
        response.rendered()
                .file()
                .ifPresent(file -> message.addFiles(FileUpload.fromData(file.content(), file.name())));
        return message.build();
    }

    static boolean isRefusal(Message shown) {
        return shown.getEmbeds().stream().anyMatch(embed -> embed.getColorRaw() == RED);
    }

    private static int colorOf(Response response) {
        return switch (response.kind()) {
            case RULING -> GREEN;
            case REFUSAL, ROLE_NEEDED -> RED;
            case DIALOGUE, UNASKED -> GOLD;
        };
    }
}
