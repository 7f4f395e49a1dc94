// TMX, TSX and TX files -> the tree.
#include "engine/tiled/parts.h"

#include "engine/text/tr.h"

#include <expat.h>
#include <string.h>

// expat holds all of a tag before it tells of it, at many times its size. So the file goes in by
// pieces, and a tag that does not end is given up on.
enum { PIECE_BYTES = 2 * 1024 * 1024, TAG_MAX_BYTES = 16 * 1024 * 1024 };

// An element whose end has not come yet.
typedef struct {
    Element *element;      // What its children are added to.
    const char *text_name; // What its text is called in the tree; NULL if that is not wanted.
    Span span;
} OpenTag;

typedef struct {
    TiledReader *reader;
    const SourceFile *file;
    XML_Parser parser;
    bool has_failed;
    uint32_t read_bytes;
    Element *root;
    OpenTag open[TREE_MAX_DEPTH];
    int32_t depth;
    Buffer text;
} XmlReader;

static Span current_span(XmlReader *in) {
    int64_t offset = int_clamp(XML_GetCurrentByteIndex(in->parser), 0, in->file->length);
    int64_t length = int_clamp(XML_GetCurrentByteCount(in->parser), 0, in->file->length - offset);
    in->read_bytes = (uint32_t)(offset + length);
    return (Span){in->file, (uint32_t)offset, (uint32_t)length};
}

static void stop(XmlReader *in) {
    in->has_failed = true;
    XML_StopParser(in->parser, XML_FALSE);
}

static Element *add(XmlReader *in, Element *parent, const char *name, const char *text, Span span) {
    Element *element = tree_add(in->reader, parent, name, text, span);
    if (!element) {
        stop(in);
    }
    return element;
}

// expat gives no place for an attribute, but each value is the next thing in quotes in its tag.
static void add_attributes(XmlReader *in, Element *element, const char **attributes, Span tag) {
    const char *source = in->file->text;
    const char *at = source + tag.offset;
    int count = XML_GetSpecifiedAttributeCount(in->parser);
    for (int i = 0; i < count && !in->has_failed; i += 2) {
        const char *quote = at + strcspn(at, "\"'");
        at = strchr(quote + 1, *quote) + 1;
        Span span = {in->file, (uint32_t)(quote - source), (uint32_t)(at - quote)};
        add(in, element, attributes[i], attributes[i + 1], span);
    }
}

// The oldest format has an element for each cell, which would be millions.
static void add_cell(XmlReader *in, const char **attributes) {
    const char *gid = "0";
    for (int i = 0; i < XML_GetSpecifiedAttributeCount(in->parser); i += 2) {
        gid = strcmp(attributes[i], "gid") == 0 ? attributes[i + 1] : gid;
    }
    buffer_add_text(&in->text, gid);
    buffer_add_byte(&in->text, ',');
}

static const char *text_name_of(const char *tag) {
    if (strcmp(tag, "data") == 0 || strcmp(tag, "chunk") == 0) {
        return "data";
    }
    return strcmp(tag, "property") == 0 || strcmp(tag, "item") == 0 ? "value" : NULL;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    XmlReader *in = context;
    Span tag = current_span(in);
    if (in->has_failed || !tree_check_depth(in->reader, in->depth, tag)) {
        stop(in);
        return;
    }
    OpenTag parent = in->depth > 0 ? in->open[in->depth - 1] : (OpenTag){0};
    OpenTag *open = &in->open[in->depth++];
    Span name_span = {in->file, tag.offset, 1 + (uint32_t)strlen(name)};
    *open = (OpenTag){parent.element, text_name_of(name), name_span};
    if (parent.text_name && strcmp(parent.text_name, "data") == 0 && strcmp(name, "tile") == 0) {
        add_cell(in, attributes);
        return;
    }
    buffer_truncate(&in->text, 0);
    if (!parent.element || strcmp(name, "data") != 0) {
        open->element = add(in, parent.element, name, NULL, name_span);
    }
    in->root = in->root ? in->root : open->element;
    add_attributes(in, open->element, attributes, tag);
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    XmlReader *in = context;
    if (in->has_failed) {
        return;
    }
    OpenTag open = in->open[--in->depth];
    if (open.text_name && in->text.length > 0) {
        add(in, open.element, open.text_name, in->text.bytes, open.span);
        buffer_truncate(&in->text, 0);
    }
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    XmlReader *in = context;
    current_span(in);
    if (in->depth > 0 && in->open[in->depth - 1].text_name) {
        buffer_add(&in->text, text, (size_t)length);
    }
}

// Old maps name a DTD, which is never fetched. Only one written out could declare entities.
static void XMLCALL on_doctype(void *context, const char *name, const char *system_id,
                               const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    XmlReader *in = context;
    if (has_declarations) {
        diag_error(in->reader->host.diag, "unsupported-tiled", current_span(in),
                   "a Tiled file cannot declare entities or elements of its own");
        diag_note(in->reader->host.diag, "open it in Tiled and save it again");
        stop(in);
    }
}

// Expat's own words, for the faults that a cut or badly merged file has.
static const char *explain_syntax(enum XML_Error error) {
    switch (error) {
    case XML_ERROR_SYNTAX:
        return tr("syntax error");
    case XML_ERROR_NO_ELEMENTS:
        return tr("no element found");
    case XML_ERROR_INVALID_TOKEN:
        return tr("not well-formed (invalid token)");
    case XML_ERROR_UNCLOSED_TOKEN:
        return tr("unclosed token");
    case XML_ERROR_TAG_MISMATCH:
        return tr("mismatched tag");
    case XML_ERROR_DUPLICATE_ATTRIBUTE:
        return tr("duplicate attribute");
    case XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
        return tr("junk after document element");
    case XML_ERROR_UNDEFINED_ENTITY:
        return tr("undefined entity");
    default:
        return XML_ErrorString(error);
    }
}

static void report_syntax(XmlReader *in) {
    Diagnostics *diag = in->reader->host.diag;
    diag_error(diag, "damaged-tiled", current_span(in), "the XML of this file is damaged: %s",
               explain_syntax(XML_GetErrorCode(in->parser)));
    diag_note(diag, "mend this line, or go back to a copy that Tiled can open");
}

static bool parse(XmlReader *in) {
    const SourceFile *file = in->file;
    for (uint32_t at = 0; at <= file->length; at += PIECE_BYTES) {
        if (at > in->read_bytes + TAG_MAX_BYTES) {
            Span start = {file, in->read_bytes, 1};
            return diag_error(in->reader->host.diag, "tiled-too-large", start,
                              "this passes the limit of 16 MiB for one tag");
        }
        int length = (int)int_min(file->length - at, PIECE_BYTES);
        if (XML_Parse(in->parser, file->text + at, length, length < PIECE_BYTES) != XML_STATUS_OK) {
            if (!in->has_failed) {
                report_syntax(in);
            }
            return false;
        }
    }
    return true;
}

const Element *tree_read_xml(TiledReader *reader, const SourceFile *file) {
    // The file has been decoded already, whatever its first line says.
    XmlReader in = {reader, file, XML_ParserCreate("UTF-8")};
    if (!in.parser) {
        abort();
    }
    XML_SetUserData(in.parser, &in);
    XML_SetElementHandler(in.parser, on_start, on_end);
    XML_SetCharacterDataHandler(in.parser, on_text);
    XML_SetStartDoctypeDeclHandler(in.parser, on_doctype);
    bool is_whole = parse(&in);
    XML_ParserFree(in.parser);
    buffer_free(&in.text);
    return is_whole ? in.root : NULL;
}
