crate::locales::table::declare! {
    homework

    HOMEWORK = "Homework";
    QR_CODE = "QR code";
    AS_A_FILE = "Save as a file";
    too_long(length: usize) = "A link would have {length} characters, and Google Classroom takes 2,024. Send the file, or a smaller part.";
    HOW_IT_COMES_BACK = "At the end, each pupil gets a hand-in to send you. Paste them all under Classes, into Collect homework.";
    DAMAGED_LINK = "That homework is cut short or damaged. Ask for it again.";
    OPEN_LINK_AGAIN = "This homework is not on this device. Open your teacher’s link again.";
    STOP_HERE = "Stop here and hand in";
    SOMEONE_ELSE = "Someone else’s turn";
    HAND_IN = "Hand in";
    SEND_TO_TEACHER = "Send this link to your teacher, or show the code.";
    COLLECT = "Collect homework";
    PASTE_INBOX = "Paste the pupils’ links, or whole messages";
    TAKE_IN = "Add to the report";
    NO_HAND_IN = "That text has no hand-in in it. Paste the whole of each pupil’s message.";
    taken_in(count: usize) = ["# new hand-in.", "# new hand-ins."];
    already_here(count: usize) = ["# was here already.", "# were here already."];
    handed_in(count: usize) = ["Homework: # handed in", "Homework: # handed in"];
    damaged_on(line: &str) = "The link on line {line} is cut short or damaged.";
    foreign(name: &str) = "{name}’s homework was sent from another Parlour. Open that one, and paste the hand-in under Classes, into Collect homework.";
    for_deleted_report(name: &str) = "{name} handed in homework whose report you have deleted.";
    SEND_AGAIN = "Give it out again";
    SENT_BEFORE = "This class has had this homework. Set it afresh, with a new report";
    CANNOT_BE_SENT = "This is too long to send: a word, phrase or hint can have 1,000 characters, and a puzzle’s comment 5,000.";
    ABOUT_THE_FILE = "The file plays on any computer with a double click, and needs nothing else.";
    OPEN_ON_A_COMPUTER = "This homework cannot play in a preview. Save the file on a computer and double-click it, or ask your teacher for a link.";
    OPEN_THE_LINK = "This homework cannot play in a preview. Open it with this link:";
    COPY_HAND_IN = "Copy the hand-in";
    SEND_THE_TEXT = "Copy your hand-in, and paste it into a message to your teacher.";
    hand_in_of(name: &str) = "Homework from {name}. Paste this into Parlour, under Classes, Collect homework:";
    STOPPING_COUNTS = "You cannot come back to the rest, and your score is out of all of it.";
    STOP = "Stop";
    GO_OVER = "Go over the missed ones";
    BACK_TO_HOMEWORK = "Back to the homework";
    NOT_HANDED_IN = "Not handed in";
    NOT_FINISHED = "Stopped before the end";
}
