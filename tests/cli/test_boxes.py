from pathlib import Path

from hedgerow.cli.boxes import read_boxes


def test_image_size_is_not_taken_for_the_box_size(tmp_path):
    (tmp_path / "boxes.csv").write_text("image,width,height,x,y,w,h\na.png,640,480,1,2,30,40\n")
    boxes_by_image, _ = read_boxes(tmp_path / "boxes.csv", [Path("a.png")])
    assert boxes_by_image[0].tolist() == [[1, 2, 30, 40]]
