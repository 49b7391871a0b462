#include "mail/read/phrases.h"

#include <glib.h>
#include <string.h>

/* In NFC, as g_utf8_casefold() leaves them, and each followed by a bar. */
static const char *const phrases[] = {
    [PHRASE_FROM] = "from|sender|von|de|da|van|fra|från|frá|od|expéditeur|mittente|remitente|dela|"
                    "lähettäjä|feladó|kimden|gönderen|nadawca|odesílatel|saatja|nuo|dari|từ|от|"
                    "откого|отправитель|від|από|מאת|من|จาก|发件人|寄件者|寄件人|差出人|送信者|"
                    "보낸사람|",
    [PHRASE_DATE] =
        "sent|date|gesendet|datum|envoyé|envoyéle|le|inviato|data|enviado|enviadoel|"
        "enviadaem|enviada|fecha|verzonden|sendt|dato|skickat|lähetetty|päivämäärä|"
        "wysłano|wysłane|odesláno|elküldve|dátum|küldve|trimis|gönderildi|tarih|"
        "отправлено|дата|надіслано|στάλθηκε|ημερομηνία|נשלח|תאריך|التاريخ|发送时间|日期|"
        "时间|寄件日期|送信日時|日時|日付|보낸날짜|날짜|",
    [PHRASE_TO] = "to|an|à|a|pour|destinataire|para|aan|til|till|do|komu|vastaanottaja|címzett|"
                  "către|kime|кому|προσ|אל|إلى|收件人|收件者|宛先|받는사람|",
    [PHRASE_COPY] = "cc|reply-to|kopie|copie|kopia|kopi|kopio|dw|копия|抄送|副本|참조|",
    [PHRASE_SUBJECT] = "subject|betreff|objet|sujet|oggetto|asunto|assunto|onderwerp|emne|ämne|"
                       "aihe|temat|předmět|tárgy|subiect|konu|тема|θέμα|נושא|الموضوع|主题|主旨|"
                       "件名|제목|",

    [PHRASE_ON] = "on|am|le|el|il|in data|em|op|den|på|dnia|w dniu|dne|dňa|in a message dated|",
    [PHRASE_WROTE] =
        "wrote|writes|excerpts from|schrieb|schreibt|a écrit|ha scritto|escribió|escreveu|"
        "va escriure|schreef|geschreven|skrev|skriver|kirjoitti|kirjutas|napisał|"
        "napisała|pisze|napsal|napsala|napísal|napisao|írta|a scris|yazdı|menulis|"
        "đã viết|написал|написала|писал|писали|пишет|написав|пише|написа|έγραψε|כתב|"
        "كتب|เขียนว่า|写道|寫道|書きました|のメール|のメッセージ|작성|",
    [PHRASE_SAID] = "said|says|sent|",
    [PHRASE_ORIGINAL] =
        "original message|reply message|forwarded message|original mail|original email|"
        "ursprüngliche nachricht|originalnachricht|antwort "
        "nachricht|original-nachricht|weitergeleitete nachricht|"
        "message d'origine|message d’origine|message original|mail original|message transféré|"
        "messaggio originale|messaggio inoltrato|mensaje original|mensaje reenviado|"
        "mensagem original|mensagem encaminhada|oorspronkelijk bericht|origineel bericht|"
        "doorgestuurd bericht|oprindelig meddelelse|oprindelig besked|opprinnelig melding|"
        "ursprungligt meddelande|originalmeddelande|alkuperäinen viesti|oryginalna wiadomość|"
        "wiadomość oryginalna|původní zpráva|původní e-mail|eredeti üzenet|mesaj original|"
        "orijinal mesaj|исходное сообщение|пересылаемое сообщение|оригінальне повідомлення|"
        "αρχικό μήνυμα|原始邮件|原始郵件|回复的原邮件|元のメッセージ|원본 메시지|원본 메일|"
        "begin forwarded message|replied message|début du message réexpédié|"
        "début du message transféré|anfang der weitergeleiteten nachricht|"
        "inizio messaggio inoltrato|inicio del mensaje reenviado|begin doorgestuurd bericht|"
        "vidarebefordrat meddelande|videresendt meddelelse|videresendt melding|pôvodná správa|"
        "pierwotna wiadomość|pesan asli|missatge original|izvorna poruka|הודעה מקורית|"
        "الرسالة الأصلية|转发的邮件|転送されたメッセージ|",

    [PHRASE_SENT_FROM] =
        "sent from|sent with|sent via|sent using|get outlook|get bluemail|von meinem|"
        "gesendet von|gesendet mit|diese nachricht wurde von|envoyé de|envoyé depuis|"
        "envoyé à partir de|envoyé avec|obtenir outlook|télécharger outlook|inviato da|inviato dal|"
        "enviado desde|enviado de|enviado do|obtener outlook|verzonden met|verzonden vanaf|"
        "verstuurd vanaf|sendt fra|skickat från|lähetetty|wysłane z|odesláno z|отправлено|发自我的|"
        "從我的|",
    [PHRASE_DEVICE] = "iphone|iphonesta|iphonu|ipad|ios|android|samsung|galaxy|huawei|blackberry|"
                      "xperia|outlook|mail|gmail|protonmail|bluemail|windows|phone|smartphone|"
                      "mobile|tablet|mobilgerät|mobiltelefon|courrier|",
    [PHRASE_NOTICE] = "this|the information|the content|the contents|if you|confidential|"
                      "confidentiality|disclaimer|notice|important|privileged|diese|ce message|"
                      "questo messaggio|este mensaje|",
    [PHRASE_LEGALESE] =
        "intended recipient|named recipient|named addressee|in error|confidentiality notice|"
        "richtige adressat|irrtümlich erhalten|message par erreur|messaggio per errore|"
        "mensaje por error|",
    [PHRASE_WARNING] =
        "external email|external e-mail|external sender|external message|external source|"
        "originated from outside|originated outside|outside of the organization|"
        "outside your organization|outside the organisation|often get email from|"
        "do not click links|report suspicious|report phish|externe e-mail|externer absender|"
        "nicht oft eine e-mail|expéditeur externe|courriel externe|pas souvent de courriers|"
        "mittente esterno|correo externo|remitente externo|externe afzender|",
    [PHRASE_CLOSING] =
        "best|wishes|best wishes|best regards|kind regards|kindest regards|warm regards|warmest "
        "regards|"
        "warm wishes|warmly|regards|with regards|with best wishes|with kind regards|with thanks|"
        "all the best|all best|very best|yours|yours sincerely|yours faithfully|yours truly|"
        "sincerely|sincerely yours|respectfully|cordially|cheers|thanks|thank you|many thanks|"
        "thanks again|thanks and regards|thanks & regards|thx|ta|br|rgds|love|lots of love|"
        "take care|talk soon|see you|see you soon|bye|good luck|have fun|greetings|"
        "mit freundlichen grüssen|freundliche grüsse|viele grüsse|liebe grüsse|beste grüsse|"
        "schöne grüsse|herzliche grüsse|grüsse|gruss|mfg|lg|vg|danke|cordialement|"
        "bien cordialement|bien à vous|bien à toi|amicalement|amitiés|salutations|merci|"
        "à bientôt|bonne journée|saluti|cordiali saluti|distinti saluti|un saluto|a presto|"
        "grazie|ciao|saludos|un saludo|saludos cordiales|atentamente|un abrazo|gracias|"
        "atenciosamente|cumprimentos|abraços|um abraço|obrigado|obrigada|met vriendelijke groet|"
        "met vriendelijke groeten|vriendelijke groet|groeten|groetjes|groet|mvg|mvh|"
        "med vänliga hälsningar|vänliga hälsningar|hälsningar|med venlig hilsen|venlig hilsen|"
        "med vennlig hilsen|vennlig hilsen|hilsen|terveisin|ystävällisin terveisin|pozdrawiam|"
        "z poważaniem|s pozdravem|üdvözlettel|cu stimă|saygılarımla|с уважением|з повагою|"
        "με εκτίμηση|בברכה|مع تحياتي|此致|祝好|敬具|よろしくお願いします|감사합니다|",

    [PHRASE_TAG] = "external|ext|extern|externe|externo|esterno|ekstern|spam|suspected spam|"
                   "possible spam|probable spam|junk|bulk|caution|suspicious|unverified|",
    [PHRASE_LIST_ROLE] = "owner|admin|request|bounces|bounce|help|ctl|approval|moderator|"
                         "moderators|return|errors|listmaster|noreply|mailman|",
    [PHRASE_LIST_SERVER] = "listserv|majordomo|sympa|listproc|listar|ecartis|lyris|",
    [PHRASE_LIST_REFUSAL] =
        "not a member|not member|non-member|nonmember|only members|members only|members-only|"
        "not subscribed|not a subscriber|only subscribers|subscribers only|allowed to post|"
        "permitted to post|permission to post|authorized to post|moderator approval|"
        "awaits approval|awaiting approval|awaiting moderation|held for moderation|"
        "rejected posting|post to|posting to|your message to|your mail to|"
        "message rejected|kein mitglied|ihre nachricht an|pas abonné|votre message à|"
        "no es miembro|su mensaje a|non sei iscritto|geen lid|メンバーではありません|",
    [PHRASE_DAEMON] = "mailer-daemon|mailer daemon|mailer_daemon|mail-daemon|mailerdaemon|"
                      "mail delivery system|mail delivery subsystem|mail delivery service|",
    [PHRASE_UNDELIVERED] =
        "undeliverable|undelivered|returned mail|failure notice|delivery failure|delivery failed|"
        "delivery status|delivery notification|delivery report|delivery has failed|non-delivery|"
        "failed delivery|failed mail|permanent delivery failure|mail delivery|message delivery|"
        "mail failure|mail system error|mail could not be delivered|message not delivered|"
        "unzustellbar|non remis|non recapitabile|no se puede entregar|não é possível entregar|"
        "onbestelbaar|olevererbart|не удается доставить|недоставленное сообщение|配信不能|"
        "メール配信エラー|未送达|系统退信|não entregue|mail not delivered|failure delivery|"
        "postmaster notify|message frozen|message you sent|loop alert|niedostarczone|"
        "nedoručitelné|kan ikke leveres|メールエラー通知|",
    [PHRASE_DELAYED] = "delivery delayed|delayed mail|message delayed|could not send message|"
                       "still being retried|",
    [PHRASE_UNREAD] = "noreply|no-reply|no_reply|donotreply|do-not-reply|do_not_reply|",
    [PHRASE_AUTOMATIC] =
        "automatic reply|automatic response|auto reply|auto-reply|autoreply|auto response|"
        "auto-response|autoresponse|out of office autoreply|read receipt|return receipt|"
        "automatische antwort|abwesenheitsnotiz|réponse automatique|risposta automatica|"
        "respuesta automática|resposta automática|automatisch antwoord|autosvar|automatisk svar|"
        "automatiskt svar|automaattinen vastaus|odpowiedź automatyczna|automatyczna odpowiedź|"
        "automatická odpověď|automatikus válasz|otomatik yanıt|автоматический ответ|автоответ|"
        "自动回复|自动答复|自動回覆|自動応答|自動返信|자동 회신|auto generated|auto-generated|"
        "automated reply|automated response|vacation reply|vacation response|out of office reply|"
        "complaint about message|abuse report|",
    [PHRASE_ABSENT] = "auto|out of office|out of the office|abwesend|absence du bureau|"
                      "fuori sede|fuera de la oficina|afwezig|read|not read|gelesen|lu|letto|"
                      "leído|",
};

enum {
    KINDS = G_N_ELEMENTS(phrases),
    BYTES = 256,
};

/* One phrase of the table above, in a chain of those of its kind that start with the same byte. */
struct phrase_entry {
    const char *text;
    size_t length;
    const struct phrase_entry *next;
};

/*
 * The first of the phrases of a kind that start with a byte, or NULL. Every word of a mail may be
 * looked up several times, so the table is sorted into these chains once, on first use.
 */
static const struct phrase_entry *phrases_starting(enum phrase_kind kind, char byte)
{
    static const struct phrase_entry *chains[KINDS][BYTES];
    static gsize sorted;
    if (g_once_init_enter(&sorted)) {
        for (int k = 0; k < KINDS; k++) {
            for (const char *text = phrases[k], *bar; (bar = strchr(text, '|')); text = bar + 1) {
                const struct phrase_entry **chain = &chains[k][(guchar)*text];
                struct phrase_entry entry = {text, (size_t)(bar - text), *chain};
                *chain = g_memdup2(&entry, sizeof entry);
            }
        }
        g_once_init_leave(&sorted, 1);
    }
    return chains[kind][(guchar)byte];
}

/* Whether a character would run on into a neighbouring word. Chinese and Japanese have no gaps. */
static bool joins(const char *at)
{
    if ((guchar)*at < 0x80)
        return g_ascii_isalpha(*at);
    gunichar c = g_utf8_get_char(at);
    return g_unichar_isalpha(c) && !g_unichar_iswide(c);
}

/* The length of the longest phrase with which folded text starts, as whole words; or 0. */
static size_t match(const char *text, enum phrase_kind kind)
{
    size_t longest = 0;
    for (const struct phrase_entry *p = phrases_starting(kind, *text); p; p = p->next) {
        size_t same = 1;
        while (same < p->length && text[same] == p->text[same])
            same++;
        if (same == p->length && !(joins(text) && joins(text + same)))
            longest = MAX(longest, same);
    }
    return longest;
}

/* GLib's folding searches a table for each character, which ASCII can do without. */
static char *fold(const char *text)
{
    return g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : g_utf8_casefold(text, -1);
}

bool phrase_is(const char *text, enum phrase_kind kind)
{
    g_autofree char *folded = fold(text);
    return *folded && match(folded, kind) == strlen(folded);
}

bool phrase_starts(const char *text, enum phrase_kind kind)
{
    g_autofree char *folded = fold(text);
    return match(folded, kind) > 0;
}

bool phrase_within(const char *text, enum phrase_kind kind)
{
    g_autofree char *folded = fold(text);
    for (const char *before = " ", *at = folded; *at; before = at, at = g_utf8_next_char(at))
        if (match(at, kind) > 0 && !(joins(before) && joins(at)))
            return true;
    return false;
}
