// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel void portable_90a76a31376fe19d09c960d9(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    __global float* restrict a0,
    int n19,
    int n20,
    int n21
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v17 = v9 * n16 + v15;
    float v18 = a1[v17];
    int v22 = v5 * n19 + v9 * n20 + v13 * n21 + v15;
    a0[v22] = v18;
}

// Check 1, backward (x: float32, rank 2)
__kernel void portable_49565b1c04635204b39c8118(
    int n1,
    int n4,
    int n6,
    int n10,
    int n12,
    int n16,
    int n18,
    __global const float* restrict a1,
    int n22,
    int n23,
    int n24,
    __global float* restrict a0,
    int n28
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        for (int i11 = 0; i11 < n12; i11 += 1) {
            int v13 = v5 - i11;
            int v14 = v13 == 0;
            for (int i15 = 0; i15 < n16; i15 += 1) {
                for (int i17 = 0; i17 < n18; i17 += 1) {
                    int v19 = v7 - i17;
                    int v20 = v19 == 0;
                    int v21 = v14 & v20;
                    int v25 = i9 * n22 + i11 * n23 + i15 * n24 + i17;
                    float v26 = a1[v25];
                    float v27 = v21 ? v26 : 0.0f;
                    acc8 = acc8 + v27;
                }
            }
        }
    }
    int v29 = v5 * n28 + v7;
    a0[v29] = acc8;
}
