package dev.arbitro.core.reply;

/** A text file that comes with a reply, in UTF-8. */
@SuppressWarnings("ArrayRecordComponent") // Handed on as it is, and never compared.
public record Attachment(String name, byte[] content) {}
