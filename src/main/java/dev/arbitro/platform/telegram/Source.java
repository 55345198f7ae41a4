package dev.arbitro.platform.telegram;

/** Where updates come from: a long poll, or a webhook. */
interface Source {

    /** Feeds the intake until the bot stops. */
    void run(Intake intake) throws Rejection;

    /** Whether Telegram answered the last time that it was called. */
    boolean isUp();
}
